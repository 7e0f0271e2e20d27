# Indentation, casts, and comments that fill their lines.
s/^ +//
s,/[*][*] @type [^*]*[*]/ ?,,g
/^([/][/]|[/][*][*]$|[/][*].*[*][/]$|[*] [^{]|[*][/]?$|$)/d
