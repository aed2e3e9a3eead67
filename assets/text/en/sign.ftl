sign-colon = :{ " " }
sign-percent = { $number }%
sign-decimal = .
