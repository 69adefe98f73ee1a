// Package bad has a message for each fault. The comment beside it is part of the complaint.
package bad

import "pocketarcade/internal/msg"

var later = msg.New("bad.later", "Level {level}")

func all(text string, big int64, args []any) []any {
	return []any{
		msg.New(text, "Play"),     // must be constants
		msg.Text("bad.any", text), // must be constants
		msg.New("bad.same", "Play"),
		msg.New("bad.same", "Go"),                    // has two texts
		msg.New("Bad.Capital", "Play"),               // must be lower-case
		msg.New("bad.gems_one", "Play"),              // must be lower-case
		msg.New("bad..dots", "Play"),                 // must be lower-case
		msg.New("bad.brace", "Hello {name"),          // has a brace
		msg.New("bad.none", "Hello {name}"),          // for each of [name]
		msg.Error("bad.extra", "it broke", text),     // for each of []
		msg.Text("bad.spread", "Hi {name}", args...), // for each of [name]
		later.With(1, 2),                             // for each of [level]
		msg.Plural("bad.days", "day", "days"),        // for each of [count]
		msg.Plural("bad.big", "day", "days", big),    // must be an int
		msg.Plural("bad.odd", "{a} day", "days", 1),  // in its singular
	}
}
