sign-colon = { "\u00A0" }:{ " " }
sign-percent = { $number } %
sign-decimal = ,
