package gameboi

import (
	"strings"

	"pocketarcade/internal/msg"
)

// printedSymbols turns the ASCII of the rules' questions into the symbols used at school.
var printedSymbols = strings.NewReplacer("*", "×", "/", "÷", "-", "−")

// spellOutSymbols puts words in place of the symbols that screen readers skip or misread.
func spellOutSymbols(text string) string {
	times := msg.Text("gameboi.symbol.times", "times")
	return strings.NewReplacer(
		"× ", times+" ",
		"×", times+" ",
		"÷", msg.Text("gameboi.symbol.divide", "divided by"),
		"−", msg.Text("gameboi.symbol.minus", "minus"),
		"+ ", msg.Text("gameboi.symbol.plus", "plus")+" ",
		"(", msg.Text("gameboi.symbol.open", "open bracket")+" ",
		")", " "+msg.Text("gameboi.symbol.close", "close bracket"),
	).Replace(text)
}
