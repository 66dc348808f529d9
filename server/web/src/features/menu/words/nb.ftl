this-table = Dette bordet
this-phone = Denne telefonen
read-aloud = Les opp det dommeren sier
rename-table = Gi bordet navn
delete-table = Slett bordet
game-only-hint = Lenken din åpner bare dette spillet. Be om bordets lenke for å se resten.
exporting = Henter filen …
export-away = Bordet kan lagres som fil når serveren er tilbake. Telefonen har ikke alle spillene.
