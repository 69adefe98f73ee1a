package hosting

import (
	"slices"

	"pocketarcade/internal/app/play"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online/live"
	"pocketarcade/internal/room"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
)

const (
	mostLeaders = 2
	// sentLeaders is how many runs a server keeps up to date for a host.
	sentLeaders = 4
	// holdSeconds is the least that a game is shown for, however often the lead changes hands.
	holdSeconds = 3
)

// leaders shows the best players' games as they are played.
type leaders struct {
	shown  []leader
	chosen ui.Time
}

type leader struct {
	room.Member
	spectator *play.Spectator
}

func recordingOf(round room.Round, watched live.Run) run.Run {
	recording := run.Run{Header: round.Header(identity.ID{})}
	if watched.Round == round.Number {
		recording.Moves = watched.Moves
		recording.Ticks = watched.Ticks
	}
	return recording
}

func placeOf(members []room.Member, seat int) int {
	return slices.IndexFunc(members, func(m room.Member) bool { return m.Seat == seat })
}

func (l *leaders) update(s *session, top []rung, now ui.Time) {
	g, _ := gameOf(s.env.Arcade, s.Round.Plan)
	if g.Rules.Room.HasAnswers || g.Info.Scenery == nil {
		return
	}
	watched := s.line.Watched()
	if len(l.shown) < min(mostLeaders, len(top)) || now-l.chosen > holdSeconds {
		l.choose(s, worthWatching(s.Round, top, watched), watched)
		l.chosen = now
	}
	l.keepOnly(s.Members)
	for i := range l.shown {
		shown := &l.shown[i]
		shown.Member = s.Members[placeOf(s.Members, shown.Seat)]
		shown.spectator.Follow(recordingOf(s.Round, watched[shown.Seat]), now)
	}
}

func (l *leaders) keepOnly(members []room.Member) {
	l.shown = slices.DeleteFunc(l.shown, func(shown leader) bool { return placeOf(members, shown.Seat) < 0 })
}

// worthWatching prefers the best of those who are still playing.
func worthWatching(round room.Round, top []rung, watched map[int]live.Run) []room.Member {
	var playing, stopped []room.Member
	for _, r := range top[:min(len(top), sentLeaders)] {
		switch {
		case watched[r.Seat].Round != round.Number:
		case r.IsFinished || r.IsAway:
			stopped = append(stopped, r.Member)
		default:
			playing = append(playing, r.Member)
		}
	}
	wanted := slices.Concat(playing, stopped)
	return wanted[:min(len(wanted), mostLeaders)]
}

func (l *leaders) choose(s *session, wanted []room.Member, watched map[int]live.Run) {
	l.keepOnly(wanted)
	g, _ := gameOf(s.env.Arcade, s.Round.Plan)
	for i, member := range wanted {
		if slices.ContainsFunc(l.shown, func(shown leader) bool { return shown.Seat == member.Seat }) {
			continue
		}
		spectator, err := play.NewSpectator(s.env.For(g), recordingOf(s.Round, watched[member.Seat]))
		if err == nil { // The race is shown in place of a game that this arcade cannot play.
			l.shown = slices.Insert(l.shown, min(i, len(l.shown)), leader{member, spectator})
		}
	}
}

func (l *leaders) draw(c *ui.Canvas, box ui.Rect) {
	for i, shown := range l.shown {
		pane := box.Column(i, len(l.shown), 6)
		c.Describe(ui.ImageRole, msg.Text("hosting.game-of", "{name}'s game", shown.Name), pane)
		tagHeight := ui.Lerp(22, 32, ui.Span(pane.H, 120, 260))
		size := shown.spectator.Game.Info.Field
		scale := min(pane.W/size.X, (pane.H-tagHeight-4)/size.Y)
		field := ui.Around(pane.Center(), pane.W, scale*size.Y+tagHeight+4)
		drawTag(c, field.CutBottom(tagHeight).Narrowed(220), shown.Member)
		field.CutBottom(4)
		shown.spectator.Draw(c, field.Narrowed(scale*size.X))
	}
}
