quality-failure = failure
quality-success = success
quality-superior = superior success
quality-extraordinary = extraordinary success
