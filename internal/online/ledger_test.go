package online

import (
	"testing"
)

func TestEachItemGoesTheWayThatLosesNothing(t *testing.T) {
	seen := entry{revision: 5, hash: "old"}
	for name, c := range map[string]struct {
		mine   string
		theirs item
		seen   entry
		want   verdict
	}{
		"unchanged":                   {"old", item{revision: 5, hash: "old"}, seen, agreed},
		"changed here":                {"new", item{revision: 5, hash: "old"}, seen, toPush},
		"removed here":                {"", item{revision: 5, hash: "old"}, seen, toPush},
		"changed there":               {"old", item{revision: 6, hash: "new"}, seen, toPull},
		"removed there":               {"old", item{revision: 6}, seen, toPull},
		"changed here, removed there": {"new", item{revision: 6}, seen, toPush},
		"removed here, changed there": {"", item{revision: 6, hash: "new"}, seen, toPull},
		"changed on both sides":       {"mine", item{revision: 6, hash: "new"}, seen, clash},
		"an older backup was loaded":  {"old", item{revision: 4, hash: "older"}, seen, toPush},
		"a backup lacks it":           {"old", item{}, seen, toPush},
		"new to this device":          {"", item{revision: 6, hash: "new"}, entry{}, toPull},
		"a reply was lost":            {"newer", item{revision: 6, hash: "new"}, entry{5, "old", "new"}, toPush},
		"a request was lost":          {"mine", item{revision: 6, hash: "new"}, entry{5, "old", "mine"}, clash},
	} {
		if got := judge(c.mine, c.theirs, c.seen); got != c.want {
			t.Errorf("%s: the verdict is %d, want %d", name, got, c.want)
		}
	}
}
