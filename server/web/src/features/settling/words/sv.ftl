notices = Innan ni betalar
nobody-pays = Ingen behöver betala
chip-value = En mark är värd
unit = Enhet
unit-ore = öre
unit-kronor = kr
which-unit = Är det { $number } öre eller { $number } kr? Tryck på det som gäller.
which-games = Bara vissa partier
how-it-adds-up = Så går det jämnt upp
column-share = Från stjärnan
column-paid = Redan betalt
column-in-all = Totalt
sum = Summa
leftover-split = Delas lika
leftover-winner = Till vinnaren
send-text = Skicka som text
as-text = Som ren text
record-settlement = Spara uppgörelsen
record-hint = Partierna räknas inte en gång till
record-stale = Siffrorna ändrades just, så inget sparades. Här är de nya.
settlement = Uppgörelse { $number } · { $day }
all-paid = Allt är betalt
recorded-more = Mer om uppgörelse { $number }
reopen = Öppna igen
reopen-question = Öppna uppgörelse { $number } igen?
reopen-hint = Dess partier ska då göras upp på nytt. Det som är avbockat som betalt dras av.
untick = Inte betalt
untick-offer = Inte betalt?
untick-question = Blev det här aldrig betalt?
settlements = Tidigare uppgörelser
no-settlements = Ingen uppgörelse är sparad
older-settlements = Visa äldre
households = Hushåll
households-hint = Ett hushåll gör upp gemensamt, så ett barn blir aldrig skyldigt sin förälder något.
new-household = Nytt hushåll
household = { $head } gör upp för { $members }
household-question = Vilka hör till hushållet?
household-head = Tryck först på den som betalar och får betalt.
household-others = Tryck nu på dem som { $head } gör upp för.
only-chips = Bara marker
per-chip = { $value } per mark
in-money = Räkna om till pengar
other-value = Annat värde
unit-chips = { $n ->
        [one] mark
       *[other] marker
    }
pays-to = { $from } betalar { $to }
payments = Betalningar
still-to-pay = Kvar att betala
payments-left = { $n ->
        [one] { $n } betalning kvar
       *[other] { $n } betalningar kvar
    }
nothing-owed = Ingen är skyldig något
owed-to-come = Efter nästa giv om marker står det här vem som betalar vem.
tick-what-is-paid = Bocka av det som är betalt
needs-server = Går när servern är tillbaka
settlements-to-come = Här samlas de som ni sparar, med vem som har betalat.
no-households = Inga hushåll än
