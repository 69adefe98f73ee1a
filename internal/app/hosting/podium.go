package hosting

import (
	"slices"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/room"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// The ceremony shows the points first. These are the seconds at which it gives each place a name.
const (
	thirdAt  = 1.8
	secondAt = 3.4
	rollAt   = 4.2
	firstAt  = rollAt + rollSeconds
)

var ceremony = []struct {
	at    float64
	sound *sound.Sound
}{{thirdAt, revealSound}, {secondAt, revealSound}, {rollAt, drumRoll}, {firstAt, sound.Fanfare}}

func revealedAt(place int) float64 {
	switch place {
	case 1:
		return firstAt
	case 2:
		return secondAt
	case 3:
		return thirdAt
	default:
		return 0
	}
}

func (r *roomScreen) updateCeremony(now ui.Time) {
	if r.since == 0 || r.revealed == len(ceremony) || float64(now-r.since) < ceremony[r.revealed].at {
		return
	}
	r.env.Sound(ceremony[r.revealed].sound)
	r.revealed++
	if r.revealed == len(ceremony) {
		r.env.Announce(r.verdict().String())
	}
}

func (s *session) verdict() msg.Message {
	winners := slices.DeleteFunc(slices.Clone(s.Members), func(m room.Member) bool { return m.Rank != 1 })
	switch {
	case len(winners) == 0 || winners[0].Total == 0:
		return msg.New("hosting.no-winner", "Thanks for playing!")
	case len(winners) == 1:
		return msg.New("hosting.winner", "{name} wins!", winners[0].Name)
	default:
		return msg.Plural("hosting.winners", "{count} player wins!", "{count} players share first place!", len(winners))
	}
}

// teamVerdict is the podium's title. It names the best team once the ceremony is over, if there is one.
func (s *session) teamVerdict(isOver bool) msg.Message {
	title := msg.New("hosting.results", "Final results")
	if !isOver || len(s.TeamTotals) == 0 {
		return title
	}
	best := slices.Max(s.TeamTotals)
	first := slices.Index(s.TeamTotals, best)
	if slices.Contains(s.TeamTotals[first+1:], best) {
		return title
	}
	return msg.New("hosting.team-wins", "{team} wins!", shell.TeamOf(first+1).Name)
}

func (r *roomScreen) drawPodium(c *ui.Canvas) {
	elapsed := firstAt * c.Progress(r.since, firstAt)
	isOver := elapsed >= firstAt
	rest := r.drawBar(c, r.teamVerdict(isOver))
	buttons := rest.CutBottom(46)
	rest.CutBottom(ui.Gap)
	drawTeams(c, &rest, r.TeamTotals)

	heading := msg.New("hosting.suspense", "And the winner is…")
	// The winner jumps a moment after the blocks have risen, so the podium's time starts again for that.
	const riseSeconds = 1.2
	since := r.since
	if isOver {
		heading = r.verdict()
	}
	if isOver && since != 0 {
		since += firstAt - riseSeconds
	}
	c.Paragraph(heading.String(), rest.CutTop(56), ui.Style{Size: 42, Color: ui.Yellow})
	count := 3
	if c.IsWide() {
		count = topPlaces
	}
	c.Podium(rest, r.placings(c, count, elapsed), since)

	report := r.reportButton()
	report.Default = true
	shell.DrawButtons(c, buttons.Readable(), report, ui.Button{Name: downloadName, Size: 17, Do: r.download})
	if isOver && r.since != 0 {
		c.Confetti(r.since + firstAt)
	}
}

func (r *roomScreen) placings(c *ui.Canvas, count int, elapsed float64) []ui.Placing {
	var placings []ui.Placing
	for _, member := range r.Members[:min(len(r.Members), count)] {
		placing := ui.Placing{
			Place:  member.Rank,
			Name:   "?",
			Score:  member.Total,
			Color:  medalOf(member.Rank),
			Figure: drawMystery,
		}
		at := revealedAt(member.Rank)
		if elapsed >= at {
			t := 1.0
			if r.since != 0 {
				t = c.Flourish(r.since+ui.Time(at), 0.5)
			}
			placing.Name = member.Name
			placing.Figure = figureOf(member, t)
		}
		placings = append(placings, placing)
	}
	return placings
}

func drawMystery(c *ui.Canvas, at ui.Point, size float64) {
	c.Disc(at, 0.45*size, ui.Edge)
	c.Sprite(ui.HelpIcon, ui.Pose{At: at, Scale: size / 32, Tint: ui.Light})
}

// figureOf draws a member who is t of the way through popping up.
func figureOf(member room.Member, t float64) func(*ui.Canvas, ui.Point, float64) {
	return func(c *ui.Canvas, at ui.Point, size float64) {
		c.Group(ui.Look{Pivot: at, Grow: ui.Overshoot(t) - 1}, func() {
			drawIcon(c, member, at, size)
			if member.Rank == 1 && member.Total > 0 {
				shell.DrawCrown(c, at, size)
			}
		})
	}
}
