export default {
  say: "Say it in words",
  sayLabel: "Type what happened, or dictate it",
  sayLike: "For example",
  sayUnderstood: "Understood as",
  sayWhich: "Which did you mean?",
  sayDone: "Back to the table",
  sayButton: "A button for this beside Undo",
  sayListens: "A button that listens",
  sayWhereSoundGoes:
    "The browser may send the sound to its maker, such as Google or Apple, and then needs the internet. Kortbord gets only the text.",
  sayListen: "Listen",
  sayNotAllowed: "The browser will not use the microphone here. Use the one on the keyboard, or type.",
  sayNothingHeard: "Nothing was heard. Try again.",
  sayNotHeard: "The browser could not listen, and may need the internet. Use the keyboard instead.",
};
