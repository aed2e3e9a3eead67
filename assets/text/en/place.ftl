place-granary = The granary
place-mill-race = The mill race
place-sewer = The sewer
place-wheat-field = The wheat field
place-orc-camp = The orc camp
