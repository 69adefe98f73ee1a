package scores

import (
	"slices"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/online"
)

const (
	// neighbours counts the player, and those just above and below them.
	neighbours = 3
	// roomyBoard is the fewest slots that keep all of those in view, not just the player.
	roomyBoard = 7
)

// excerpt is the top ten of a server's board, followed by the player and their neighbours if they
// are further down.
type excerpt struct {
	entries []online.Entry
	// mine is the index of the player's entry, or -1.
	mine int
	// resumesAt is the index of the entry that has places left out before it, or -1.
	resumesAt int
}

// newExcerpt takes one more of the top than is shown. That one tells whether the neighbours follow
// straight on, which ranks cannot, since players can tie.
func newExcerpt(top, around []online.Entry, me identity.ID) excerpt {
	x := excerpt{entries: slices.Clone(top[:min(len(top), longestBoard)]), resumesAt: -1}
	if len(around) > 0 && indexOfPlayer(top, around[0].Player) < 0 {
		x.resumesAt = len(x.entries)
	}
	for _, entry := range around {
		if indexOfPlayer(x.entries, entry.Player) < 0 {
			x.entries = append(x.entries, entry)
		}
	}
	x.mine = indexOfPlayer(x.entries, me)
	return x
}

func indexOfPlayer(entries []online.Entry, player identity.ID) int {
	return slices.IndexFunc(entries, func(e online.Entry) bool { return e.Player == player })
}

// pinned returns the indexes that stay at the bottom until scrolling reaches the player.
func (x excerpt) pinned(slots int) []int {
	switch {
	case x.mine < slots:
		return nil
	case slots < roomyBoard:
		return []int{x.mine}
	case x.mine == len(x.entries)-1:
		return []int{x.mine - 1, x.mine}
	default:
		return []int{x.mine - 1, x.mine, x.mine + 1}
	}
}

// window returns the indexes that fill some slots, starting from first.
func (x excerpt) window(first, slots int) []int {
	var shown []int
	for i := first; i < min(first+slots, len(x.entries)); i++ {
		shown = append(shown, i)
	}
	if x.mine < first+slots {
		return shown
	}
	pinned := x.pinned(slots)
	return append(shown[:slots-len(pinned)], pinned...)
}
