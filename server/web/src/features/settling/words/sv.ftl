notices = Innan ni betalar
nobody-pays = Ingen behöver betala
chip-value = En mark är värd
chip-value-hint = Bara marker
unit = Enhet
unit-ore = öre
unit-kronor = kr
which-unit = Är det { $number } öre eller { $number } kr? Tryck på det som gäller.
which-games = Bara vissa partier
how-it-adds-up = Så går markerna jämnt upp
column-share = Från stjärnan
column-paid = Redan betalt
column-in-all = Totalt
sum = Summa
leftover-split = Delas lika
leftover-winner = Till vinnaren
send-text = Skicka som text
as-text = Som ren text
record-settlement = Spara uppgörelsen
record-hint = De här partierna räknas inte en gång till.
record-away = Den kan sparas när servern är tillbaka.
record-stale = Siffrorna ändrades just, så inget sparades. Här är de nya.
settlement = Uppgörelse { $number }, { $day }
left-to-tick = { $n ->
        [one] { $n } betalning kvar. Bocka av den när den är gjord.
       *[other] { $n } betalningar kvar. Bocka av dem när de är gjorda.
    }
left-to-pay = { $n ->
        [one] { $n } betalning kvar.
       *[other] { $n } betalningar kvar.
    }
all-paid = Allt är betalt.
recorded-more = Se, skicka eller öppna den igen
recorded-figures = Se eller skicka den
reopen = Öppna igen
reopen-question = Öppna uppgörelse { $number } igen?
reopen-hint = Dess partier ska då göras upp på nytt. Det som är avbockat som betalt dras av.
untick = Inte betalt
untick-question = Blev det här aldrig betalt?
settlements = Tidigare uppgörelser
no-settlements = Ingen uppgörelse är sparad.
older-settlements = Visa äldre
households = Hushåll
households-hint = Ett hushåll gör upp gemensamt, så ett barn blir aldrig skyldigt sin förälder något.
new-household = Nytt hushåll
household = { $head } gör upp för { $members }
household-question = Vilka hör till hushållet?
household-head = Tryck först på den som betalar och får betalt.
household-others = Tryck nu på dem som { $head } gör upp för.
