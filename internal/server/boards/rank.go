package boards

import (
	"context"
	"maps"
	"slices"
)

// placesPerQuery bounds the length of a rank query, and so the number of different ones that get prepared.
const placesPerQuery = 16

// place is a number of points on a ladder, whether or not anyone has scored it.
type place struct {
	ladder Ladder
	points int64
}

// queryRanks finds the ranks of some places from the tallies, which tally.go explains. Equal scores share a
// rank, as in 1, 2, 2, 4.
func (d *database) queryRanks(ctx context.Context, q querier, places []place) (map[place]int64, error) {
	ranks := make(map[place]int64, len(places))
	for _, p := range places {
		ranks[p] = 1
	}
	distinct := slices.Collect(maps.Keys(ranks))

	type row struct {
		place  int
		higher int64
	}
	fields := func(r *row) []any { return []any{&r.place, &r.higher} }
	for chunk := range slices.Chunk(distinct, placesPerQuery) {
		query, args := d.rankQuery(chunk)
		rows, err := queryAll(ctx, q, fields, query, args...)
		if err != nil {
			return nil, err
		}
		for _, r := range rows {
			ranks[chunk[r.place]] += r.higher
		}
	}
	return ranks, nil
}

// rankQuery gives a row for each place at each level: the place's index, and how many bests are higher there.
func (d *database) rankQuery(places []place) (string, []any) {
	var ranges [][]any
	for index, p := range places {
		for level := range levels {
			node := nodeOf(p.points, level)
			ranges = append(ranges, []any{int64(index), string(p.ladder), node + 1, lastSibling(node)})
		}
	}
	return d.withRows(`
		WITH ranges (place, ladder, first_node, last_node) AS (%s)
		SELECT r.place, (
			SELECT CAST(coalesce(sum(t.players), 0) AS BIGINT)
			FROM tallies t
			WHERE t.ladder = r.ladder AND t.node BETWEEN r.first_node AND r.last_node
		)
		FROM ranges r`, ranges)
}

// rankRequest is a job for the batcher.
type rankRequest struct {
	places []place
	ranks  map[place]int64
}

// ranks is [queryRanks] outside a transaction. The map is shared with other callers, and is only for reading.
func (b *Boards) ranks(ctx context.Context, places ...place) (map[place]int64, error) {
	job := &rankRequest{places: places}
	if err := b.rankRequests.run(ctx, job); err != nil {
		return nil, err
	}
	return job.ranks, nil
}

func (b *Boards) rankBatch(ctx context.Context, jobs []*rankRequest) error {
	var places []place
	for _, job := range jobs {
		places = append(places, job.places...)
	}
	ranks, err := b.queryRanks(ctx, b, places)
	if err != nil {
		return err
	}
	for _, job := range jobs {
		job.ranks = ranks
	}
	return nil
}
