package boards

import (
	"context"
	"database/sql"
)

// A rank is one more than the number of higher bests. COUNT(*) would take longer as a ladder grew, so the
// tallies table keeps running counts in a tree of score ranges.
//
// Think of it in decimal first. The scores above 472 are those from 473 to 479, those in the tens from 480 to
// 499, and those in the hundreds from 500 up. With a count for each score, each ten and each hundred, a rank
// is the sum of three short ranges of counts, however many players there are.
//
// The table does the same in base 64, with five levels. Each count is a node. Nodes that differ only in their
// last digit are siblings, and a rank adds up the higher siblings of the score's node at each level.
const (
	digitBits = 6
	digitMask = 1<<digitBits - 1
	// At the top level, all nodes are siblings.
	levels = 5
	// nodesPerLevel keeps the numbers of one level's nodes apart from the next level's.
	nodesPerLevel = 1 << 48
)

// nodeOf returns the number of the node that counts a score at a level.
func nodeOf(points int64, level int) int64 {
	return int64(level)*nodesPerLevel + points>>(level*digitBits)
}

func lastSibling(node int64) int64 {
	isTopLevel := node >= (levels-1)*nodesPerLevel
	if isTopLevel {
		return levels*nodesPerLevel - 1
	}
	return node | digitMask
}

func isFirstSibling(node int64) bool { return lastSibling(node-1) != lastSibling(node) }

// tallyKey is the primary key of the tallies table.
type tallyKey struct {
	ladder Ladder
	node   int64
}

// tallyChanges holds what is to be added to some counts.
type tallyChanges map[tallyKey]int

// add counts more players with a score or, if players is negative, fewer.
func (t tallyChanges) add(ladder Ladder, points int64, players int) {
	for level := range levels {
		node := nodeOf(points, level)
		// No rank reads a first sibling, since it is higher than none of the others.
		if !isFirstSibling(node) {
			t[tallyKey{ladder: ladder, node: node}] += players
		}
	}
}

func (d *database) saveTallies(ctx context.Context, tx *sql.Tx, changes tallyChanges) error {
	var rows [][]any
	for key, players := range changes {
		if players != 0 {
			rows = append(rows, []any{string(key.ladder), key.node, int64(players)})
		}
	}
	return d.execRows(ctx, tx, `
		INSERT INTO tallies (ladder, node, players)
		%s
		ON CONFLICT (ladder, node) DO UPDATE
		SET players = tallies.players + excluded.players`, rows)
}
