package hosting_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/hosting"
	"pocketarcade/internal/games"
	"pocketarcade/internal/online/live"
	"pocketarcade/internal/room"
)

const (
	code  = "790682"
	start = room.Moment(1_000_000)
)

var (
	names = []string{
		"Amara",
		strings.Repeat("W", 16),
		"Brave Otter",
		"Александра",
		"美咲",
		"محمد",
		"Jo",
		"Quick Hedgehog",
	}
	spelling = room.Plan{Game: "hangman-practise", Content: "1234", ListName: "Week 12", Seconds: 180}
)

// staged is a host's arcade that is shown whatever snapshots a test makes up. It stands in for its own connection.
type staged struct {
	*apptest.Arcade
	room    room.Snapshot
	status  live.Status
	watched map[int]live.Run
	sent    []room.Command
	closed  bool
}

func (s *staged) Status() live.Status          { return s.status }
func (s *staged) Now() room.Moment             { return s.room.Now }
func (s *staged) Watched() map[int]live.Run    { return s.watched }
func (s *staged) TakeRefusals() []live.Refused { return nil }
func (s *staged) Send(command room.Command)    { s.sent = append(s.sent, command) }
func (s *staged) Close()                       { s.closed = true }

func stage(t *testing.T, players int) *staged {
	s := &staged{Arcade: apptest.Open(t, games.All...)}
	s.Rate = 10
	s.room = room.Snapshot{Now: start, IsHost: true, Settings: room.Settings{Next: spelling, Rounds: 3}}
	s.seat(players)
	hosting.Show(s.App.Arcade, code, s)
	s.publish()
	return s
}

func (s *staged) seat(players int) {
	for i := len(s.room.Members); i < players; i++ {
		member := room.Member{Seat: i + 1, Name: names[i%len(names)], Icon: i * 7, Rank: 1, IsAway: i%9 == 8}
		s.room.Members = append(s.room.Members, member)
	}
	s.room.Present = players
}

// publish shows the room as it stands, and lets the screen settle.
func (s *staged) publish() {
	snapshot := s.room
	snapshot.Members = slices.Clone(snapshot.Members)
	s.status = live.Status{Snapshot: &snapshot, IsConnected: true}
	s.Wait(1.5)
}

func (s *staged) startRound(plan room.Plan) {
	s.room.Phase = room.Playing
	s.room.Round = room.Round{Number: s.room.Round.Number + 1, Plan: plan, Rules: 1, Seed: 7}
	s.room.Round.StartsAt = s.room.Now + 2400
	s.room.Round.EndsAt = s.room.Round.StartsAt + room.Moment(1000*plan.Seconds)
	s.publish()
}

// score plays half a minute, in which the first members do best.
func (s *staged) score(teams int) {
	s.room.Now += 32_000
	s.room.Finished = min(1, len(s.room.Members))
	s.room.TeamTotals = make([]int, teams)
	for i := range s.room.Members {
		member := &s.room.Members[i]
		member.Done = 12 - i*5%13
		member.Of = 12
		member.IsFinished = i == 0
		member.Points = max(0, 1200-100*i)
		member.Total += member.Points
		member.Rank = i + 1
		member.RoundRank = i + 1
		if teams > 0 {
			member.Team = i%teams + 1
			s.room.TeamTotals[i%teams] += member.Total
		}
	}
	s.publish()
}

func (s *staged) enter(phase room.Phase) {
	s.room.Phase = phase
	s.publish()
}

func (s *staged) hasText(text string) bool {
	return slices.ContainsFunc(s.Names(), func(name string) bool { return strings.Contains(name, text) })
}

func madeUpReport(members []room.Member) room.Report {
	var report room.Report
	var everybody []string
	words := []string{"necessary", "separate", "Donaudampfschifffahrtsgesellschaft", "rhythm", "7 × 8 = 56", "because"}
	for i, member := range members {
		everybody = append(everybody, member.Name)
		player := room.PlayerReport{Member: member, RoundPoints: []int{900, 1200}, Asked: 6, Missed: words[:i%6]}
		report.Players = append(report.Players, player)
	}
	for i, word := range words {
		missed := everybody[:len(everybody)/(i+2)]
		report.Questions = append(
			report.Questions,
			room.QuestionReport{Text: word, Asked: len(members), MissedBy: missed},
		)
	}
	return report
}

func madeUpRooms(count int) (rooms []room.Listed) {
	for i := range count {
		settings := room.Settings{Due: room.Moment(i%2) * start}
		listed := room.Listed{
			Code:      fmt.Sprint(790680 + i),
			First:     spelling,
			Settings:  settings,
			Players:   30,
			CreatedAt: start,
		}
		listed.Phase = room.Phase(i % 4)
		rooms = append(rooms, listed)
	}
	return rooms
}
