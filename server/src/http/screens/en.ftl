not-a-code = The code is the { $count } digits that the television shows. Type them again.
wrong-code = No television is waiting with that code. Check the digits that it shows now.
expired = This code is no longer valid. Load the page again for a new one.
too-many-screens = Too many televisions are waiting for a table. Try again in { $count ->
        [one] a minute
       *[other] { $count } minutes
    }, or open the table's link to watch.
too-many-guesses = Too many wrong codes. Try again in { $count ->
        [one] a second
       *[other] { $count } seconds
    }.
