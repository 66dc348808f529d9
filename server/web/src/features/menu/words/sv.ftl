this-table = Det här bordet
this-phone = Den här telefonen
read-aloud = Läs upp det domaren säger
rename-table = Namnge bordet
delete-table = Radera bordet
game-only-hint = Din länk öppnar bara det här partiet. Be om bordets länk för att se resten.
exporting = Hämtar filen…
export-away = Bordet kan sparas som fil när servern är tillbaka. Telefonen har inte alla partier.
