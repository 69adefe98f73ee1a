// Package good has a message of each kind that is allowed.
package good

import (
	_ "embed"

	"pocketarcade/internal/msg"
)

//go:embed page.html
var page string

const area = "good."

var later = msg.Storable(msg.New("good.later", "Level {level}"))

func all(count int) []any {
	return []any{
		later.With(count),
		msg.Text(area+"joined", "One, "+"two"),
		msg.New("good.twice", "{name} & {name}", "Ann"),
		msg.New("good.twice", "{name} & {name}", "Bob"),
		msg.Plural("good.gems", "a gem", "{count} gems", count),
		msg.Plural("good.days", "day", "days", count),
		msg.Error("good.error", "it broke"),
	}
}
