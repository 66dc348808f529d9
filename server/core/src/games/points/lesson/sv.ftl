### Keeping score, in Swedish. Model-written.

title = Så räknar ni poäng i andra spel
summary = Ni kan reglerna, till exempel i Plump eller Chicago. Kortbord räknar ihop poängen och säger vem som ska ge.

before = Innan ni börjar
need = Ni behöver vara { $least } till { $most } spelare. Välj om flest eller minst poäng vinner.
name = Skriv vad spelet heter. Partier med samma namn räknas ihop i ställningen.

playing = Efter varje giv
enter = För in vad var och en fick i just den given, inte summan. Det går bra med 0 och minuspoäng. Sedan ger nästa spelare till vänster.
mend = Om ett tal blev fel rättar ni den given. Summorna räknas om.

game = Slutet
length = Partiet är slut när varven är spelade, eller efter en giv där någon når poänggränsen. Har ni inte valt något av dem slutar ni när ni vill.
play-on = Lägger ni till ett varv när gränsen är nådd spelar ni varvet ut, oavsett poäng.
