package boards

import (
	"context"
)

// A rank is one more than the number of higher bests. Counting those would take
// longer as a ladder grew, so they are tallied by their digits in base 64: a node
// counts the bests that begin with some digits. A higher score begins like mine
// and then has a greater digit, so a rank is the sum of one run of up to 63
// neighbouring nodes at each level, however many players and scores there are.
const (
	digitBits = 6
	digitMask = 1<<digitBits - 1
	levels    = 5 // the last takes all the remaining digits
	levelSize = 1 << 48
)

func nodeOf(score int64, level int) int64 { return int64(level)*levelSize + score>>(level*digitBits) }

// lastNeighbour returns the last node that differs from this one only in its
// last digit.
func lastNeighbour(node int64) int64 {
	if node >= (levels-1)*levelSize {
		return levels*levelSize - 1
	}
	return node | digitMask
}

type tallyNode struct {
	ladder Ladder
	node   int64
}

// tally is a change to the counts.
type tally map[tallyNode]int

func (t tally) count(ladder Ladder, score int64, players int) {
	for level := range levels {
		// The first of its neighbours is greater than none of them, so is never read.
		if node := nodeOf(score, level); lastNeighbour(node-1) == lastNeighbour(node) {
			t[tallyNode{ladder, node}] += players
		}
	}
}

func (t tally) save(tx *transaction) {
	var changes rows
	for at, players := range t {
		if players != 0 {
			changes.add(at.ladder, at.node, players)
		}
	}
	tx.execRows(`
		INSERT INTO tallies SELECT value->>0, CAST(value->>1 AS INTEGER), CAST(value->>2 AS INTEGER) FROM json_each($1) WHERE true
		ON CONFLICT (ladder, node) DO UPDATE SET players = tallies.players + excluded.players`, changes)
}

// place is a score on a ladder, whether or not anyone has it.
type place struct {
	ladder Ladder
	score  int64
}

// ranking finds the ranks of some places with one query.
type ranking struct {
	places []place
	runs   rows
	index  map[tallyNode]int // in runs, of the run that follows each node
	sums   []runSum
}

type runSum struct{ run, players int64 }

func newRanking(places []place) *ranking {
	r := &ranking{places: places, index: map[tallyNode]int{}}
	for _, p := range places {
		for level := range levels {
			at := tallyNode{p.ladder, nodeOf(p.score, level)}
			if _, asked := r.index[at]; !asked {
				r.index[at] = len(r.runs)
				r.runs.add(len(r.runs), p.ladder, at.node, lastNeighbour(at.node))
			}
		}
	}
	return r
}

func (r *ranking) query() statement {
	return into(&r.sums, `
		SELECT CAST(value->>0 AS INTEGER), (
			SELECT CAST(coalesce(sum(players), 0) AS INTEGER) FROM tallies
			WHERE ladder = value->>1 AND node > CAST(value->>2 AS INTEGER) AND node <= CAST(value->>3 AS INTEGER)
		) FROM json_each($1)`,
		func(s *runSum) []any { return []any{&s.run, &s.players} }, r.runs.json())
}

// ranks is for once the query has run. Equal scores share one, as in 1, 2, 2, 4.
func (r *ranking) ranks() []int64 {
	higher := make([]int64, len(r.runs))
	for _, s := range r.sums {
		higher[s.run] = s.players
	}
	ranks := make([]int64, len(r.places))
	for i, p := range r.places {
		ranks[i] = 1
		for level := range levels {
			ranks[i] += higher[r.index[tallyNode{p.ladder, nodeOf(p.score, level)}]]
		}
	}
	return ranks
}

// rankRequest is a job for the batcher.
type rankRequest struct {
	places []place
	ranks  []int64
}

func (b *Boards) ranks(ctx context.Context, places ...place) ([]int64, error) {
	job := &rankRequest{places: places}
	if err := b.rankings.add(ctx, job); err != nil {
		return nil, err
	}
	return job.ranks, nil
}

func (b *Boards) rankAll(ctx context.Context, jobs []*rankRequest) error {
	var places []place
	for _, job := range jobs {
		places = append(places, job.places...)
	}
	ranking := newRanking(places)
	if err := b.read(ctx, ranking.query()); err != nil {
		return err
	}
	ranks := ranking.ranks()
	for _, job := range jobs {
		job.ranks, ranks = ranks[:len(job.places)], ranks[len(job.places):]
	}
	return nil
}
