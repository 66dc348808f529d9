notices = Before you pay
nobody-pays = Nobody pays anything
chip-value = A chip is worth
unit = Unit
unit-ore = öre
unit-kronor = kr
which-unit = Is that { $number } öre or { $number } kr? Tap one.
which-games = Only some games
how-it-adds-up = How it adds up
column-share = From the star
column-paid = Already paid
column-in-all = In all
sum = Sum
leftover-split = Shared equally
leftover-winner = To the winner
send-text = Send it as a text
as-text = As plain text
record-settlement = Record the settlement
record-hint = These games are not charged again
record-stale = The figures have just changed, so nothing was recorded. These are the new ones.
settlement = Settlement { $number } · { $day }
all-paid = Everything is paid
recorded-more = More on settlement { $number }
reopen = Reopen
reopen-question = Reopen settlement { $number }?
reopen-hint = Its games go back among those to settle. What is ticked as paid is deducted there.
untick = Not paid
untick-offer = Not paid?
untick-question = Was this not paid after all?
settlements = Earlier settlements
no-settlements = No settlement is recorded
older-settlements = Show older ones
households = Households
households-hint = A household settles as one, so a child never owes a parent.
new-household = New household
household = { $head } settles for { $members }
household-question = Who is in the household?
household-head = First tap the one who pays and is paid.
household-others = Now tap those that { $head } settles for.
only-chips = Only chips
per-chip = { $value } a chip
in-money = Count it in money
other-value = Another value
unit-chips = { $n ->
        [one] chip
       *[other] chips
    }
pays-to = { $from } pays { $to }
payments = Payments
still-to-pay = Still to pay
payments-left = { $n ->
        [one] { $n } payment is left
       *[other] { $n } payments are left
    }
nothing-owed = Nobody owes anything
owed-to-come = After the next deal for chips, this says who pays whom.
tick-what-is-paid = Tick what is paid
needs-server = Works when the server is back
settlements-to-come = Each one that you record is kept here, with who has paid.
no-households = No households yet
