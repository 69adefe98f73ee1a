package rooms

import (
	"cmp"
	"slices"

	"pocketarcade/internal/room"
)

const (
	// A player is shown the first shownAtTop members, and shownBeside on each side of themselves.
	shownAtTop  = 5
	shownBeside = 1
	// leadersWatched is how many runs the host is sent.
	leadersWatched = 4
)

// standings are a room's members in order. They never change once they are made, so snapshots can share them.
type standings struct {
	// members are best first, and away are those of them who have no connection.
	members, away []room.Member
	// byRound has their seats, best in the latest round first.
	byRound []int
	// places says where each seat is in those two.
	places     map[int]places
	finished   int
	teamTotals []int
}

type places struct{ overall, inRound int }

// entry is what a seat is ranked by.
type entry struct{ seat, points, took int }

// rank sorts entries, and returns the rank of each. Those with equal points and times share one.
func rank(entries []entry) []int {
	slices.SortFunc(entries, func(a, b entry) int {
		return cmp.Or(b.points-a.points, a.took-b.took, a.seat-b.seat)
	})
	ranks := make([]int, len(entries))
	for i, this := range entries {
		ranks[i] = i + 1
		if i > 0 && entries[i-1].points == this.points && entries[i-1].took == this.took {
			ranks[i] = ranks[i-1]
		}
	}
	return ranks
}

// ranked returns the standings, working them out only if something has changed.
func (s *state) ranked() *standings {
	if s.standings == nil {
		s.standings = s.rankSeats()
	}
	return s.standings
}

func (s *state) rankSeats() *standings {
	overall := make([]entry, 0, len(s.seats))
	inRound := make([]entry, 0, len(s.seats))
	for _, seat := range s.seats {
		if !seat.isOut() {
			present := seat.runOf(s.presentRound(seat))
			overall = append(overall, s.totalOf(seat))
			inRound = append(inRound, entry{seat: seat.number, points: present.Points, took: present.Took})
		}
	}
	made := &standings{
		members: make([]room.Member, len(overall)),
		byRound: make([]int, len(overall)),
		places:  make(map[int]places, len(overall)),
	}
	roundRanks := rank(inRound)
	for i, this := range inRound {
		made.byRound[i] = this.seat
		made.places[this.seat] = places{inRound: i}
	}
	for i, overallRank := range rank(overall) {
		number := overall[i].seat
		at := places{overall: i, inRound: made.places[number].inRound}
		made.places[number] = at
		member := s.memberOf(s.seatNumbered(number))
		member.Total = overall[i].points
		member.Rank = overallRank
		member.RoundRank = roundRanks[at.inRound]
		made.members[i] = member
		if member.IsAway {
			made.away = append(made.away, member)
		}
		if member.IsFinished {
			made.finished++
		}
	}
	made.teamTotals = teamTotals(made.members, s.Settings.Teams)
	return made
}

func (s *state) totalOf(player *seat) entry {
	total := entry{seat: player.number}
	for i := range s.Rounds {
		if !s.Rounds[i].ForFun {
			played := player.runOf(i + 1)
			total.points += played.Points
			total.took += played.Took
		}
	}
	return total
}

// memberOf leaves out the total and the ranks.
func (s *state) memberOf(player *seat) room.Member {
	present := player.runOf(s.presentRound(player))
	return room.Member{
		Seat:       player.number,
		Name:       s.shownName(player),
		Icon:       player.Icon,
		Team:       player.Team,
		Points:     present.Points,
		Done:       present.Done,
		Of:         present.Of,
		IsFinished: present.IsOver,
		IsAway:     player.isAway(),
		Claims:     player.Claims,
	}
}

// teamTotals scales each team's sum to the size of the largest team, so that being a player short costs nothing.
func teamTotals(members []room.Member, teams int) []int {
	if teams == 0 {
		return nil
	}
	totals := make([]int, teams)
	sizes := make([]int, teams)
	for _, member := range members {
		totals[member.Team-1] += member.Total
		sizes[member.Team-1]++
	}
	largest := int64(slices.Max(sizes))
	for team, size := range sizes {
		totals[team] = int(int64(totals[team]) * largest / int64(max(size, 1)))
	}
	return totals
}

// snapshotFor returns the room as a client may see it, but for the time at which it is sent.
func (s *state) snapshotFor(viewer sender, now room.Moment) *room.Snapshot {
	ranked := s.ranked()
	snapshot := &room.Snapshot{
		Phase:      s.Phase,
		Settings:   s.Settings,
		Round:      s.latest().Round,
		IsHost:     viewer.isHost,
		Members:    ranked.members,
		Present:    len(ranked.members),
		Finished:   ranked.finished,
		TeamTotals: ranked.teamTotals,
	}
	if viewer.seat == nil {
		return snapshot
	}
	place := ranked.places[viewer.seat.number].overall
	snapshot.You = ranked.members[place]
	snapshot.Phase = s.phaseFor(viewer.seat, now)
	snapshot.Round = room.Round{}
	number := s.presentRound(viewer.seat)
	if number > 0 {
		snapshot.Round = s.roundFor(viewer.seat, number).Round
		snapshot.Stored = viewer.seat.runOf(number).Count
	}
	if !viewer.isHost {
		snapshot.Members = ranked.around(place)
		snapshot.Claimable = s.seatsToOffer(viewer.seat, now)
	}
	return snapshot
}

// around returns the members that the one at a place is shown.
func (s *standings) around(place int) []room.Member {
	top := min(shownAtTop, len(s.members))
	from := max(place-shownBeside, top)
	to := max(min(place+shownBeside+1, len(s.members)), from)
	return slices.Concat(s.members[:top], s.members[from:to])
}

// seatsToWatch returns those whose runs of the latest round a client is to be sent: the leaders for the host, and
// a player's neighbours. Nobody is sent a run that has answers.
func (s *state) seatsToWatch(viewer sender) []int {
	if len(s.Rounds) == 0 || s.isHomework() || s.rulesOf(s.latest()).HasAnswers {
		return nil
	}
	ranked := s.ranked()
	if viewer.seat == nil {
		return ranked.byRound[:min(leadersWatched, len(ranked.byRound))]
	}
	place := ranked.places[viewer.seat.number].inRound
	from := max(min(place-1, len(ranked.byRound)-3), 0)
	to := min(from+3, len(ranked.byRound))
	return slices.Concat(ranked.byRound[from:place], ranked.byRound[place+1:to])
}
