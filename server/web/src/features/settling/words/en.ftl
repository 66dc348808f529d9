notices = Before you pay
nobody-pays = Nobody pays anything
chip-value = A chip is worth
chip-value-hint = Only chips
unit = Unit
unit-ore = öre
unit-kronor = kr
which-unit = Is that { $number } öre or { $number } kr? Tap one.
which-games = Only some games
how-it-adds-up = How the chips add up
column-share = From the star
column-paid = Already paid
column-in-all = In all
sum = Sum
leftover-split = Shared equally
leftover-winner = To the winner
send-text = Send it as a text
as-text = As plain text
record-settlement = Record the settlement
record-hint = These games will not be charged again.
record-away = It can be recorded when the server is back.
record-stale = The figures have just changed, so nothing was recorded. These are the new ones.
settlement = Settlement { $number }, { $day }
left-to-tick = { $n ->
        [one] { $n } payment is left. Tick it when it is made.
       *[other] { $n } payments are left. Tick each when it is made.
    }
left-to-pay = { $n ->
        [one] { $n } payment is left.
       *[other] { $n } payments are left.
    }
all-paid = Everything is paid.
recorded-more = See, send or reopen it
recorded-figures = See or send it
reopen = Reopen
reopen-question = Reopen settlement { $number }?
reopen-hint = Its games go back among those to settle. What is ticked as paid is deducted there.
untick = Not paid
untick-question = Was this not paid after all?
settlements = Earlier settlements
no-settlements = No settlement is recorded.
older-settlements = Show older ones
households = Households
households-hint = A household settles as one, so a child never owes a parent.
new-household = New household
household = { $head } settles for { $members }
household-question = Who is in the household?
household-head = First tap the one who pays and is paid.
household-others = Now tap those that { $head } settles for.
