nothing-to-undo = inget ännu
undo-old-question = Ångra i parti { $number }?
undo-old-hint = Partiet är slut. Om ni ångrar kan det få en annan vinnare.
deal-of = Giv { $deal } av { $total }
this-game = Det här partiet
between-deals-hint = Ni kan byta platser och avsluta när given är slut.
next-deal = Nästa giv
undo-other-hint = Det här är inte telefonens eget parti. Andra kan hålla på med det.
