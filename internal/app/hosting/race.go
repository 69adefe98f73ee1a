package hosting

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/room"
	"pocketarcade/internal/ui"
)

const (
	// mostRunners keeps a frame cheap in a very large room.
	mostRunners = 60
	hopSeconds  = 0.7
)

// race shows how far everybody has got, and so gives no answer away. It has no names, which spares those at the back.
type race struct{ runners []runner }

type runner struct {
	room.Member
	// from and to are fractions of the track. moved is when it set off.
	from, to float64
	moved    ui.Time
}

func progressOf(member room.Member) float64 {
	if member.IsFinished {
		return 1
	}
	return ui.Clamp(float64(member.Done) / float64(max(member.Of, 1)))
}

func (r *race) update(members []room.Member, now ui.Time) {
	members = bySeat(members)
	members = members[:min(len(members), mostRunners)]
	before := r.runners
	r.runners = make([]runner, len(members))
	for i, member := range members {
		progress := progressOf(member)
		next := runner{from: progress, to: progress}
		if i < len(before) && before[i].Seat == member.Seat {
			next = before[i]
		}
		if next.to != progress {
			next = runner{from: next.at(ui.Clamp(float64(now-next.moved) / hopSeconds)), to: progress, moved: now}
		}
		next.Member = member
		r.runners[i] = next
	}
}

func (r runner) at(t float64) float64 { return ui.Lerp(r.from, r.to, ui.EaseInOut(t)) }

func (r *race) draw(c *ui.Canvas, box ui.Rect, color ui.Color) {
	const fewestLanes, narrowestLane, widestQueue = 3, 34, 64
	c.Describe(ui.ImageRole, msg.Text("hosting.race", "A race that shows how far everybody has got"), box)
	c.Box(box, ui.Corner, color.Mix(ui.Dark, 0.76))
	track := box.Inset(ui.Gap, ui.Gap)
	lanes := max(fewestLanes, min(len(r.runners), int(track.H/narrowestLane)))
	for lane := 0; lane < lanes; lane += 2 {
		c.Box(track.Row(lane, lanes, 0), 6, ui.Backdrop.Fade(0.22))
	}
	// Those who share a lane wait in a queue, both at the start and past the finish.
	queue := max(1, (len(r.runners)+lanes-1)/lanes)
	size := min(0.9*track.H/float64(lanes), 52, max(16, 2.2*widestQueue/float64(queue)))
	step := min(0.6*size, widestQueue/float64(queue))
	finish := track.Right() - size - step*float64(queue-1)
	drawFinishLine(c, ui.Rect{X: finish - 16, Y: track.Y, W: 14, H: track.H})
	for i, runner := range r.runners {
		t := c.Flourish(runner.moved, hopSeconds)
		hop := ui.Bump(t)
		progress := runner.at(t)
		ahead := step * float64(i/lanes)
		x := ui.Lerp(track.X+ahead, finish, progress) + size/2 + ahead*ui.Span(progress, 0.97, 1)
		at := ui.Pt(x, track.Row(i%lanes, lanes, 0).Center().Y)
		c.Disc(at.Shift(-size*t, 0.2*size), 0.25*size, ui.Light.Fade(0.3*hop))
		at = at.Shift(0, -0.45*size*hop)
		if runner.Team > 0 {
			c.Disc(at, 0.56*size, shell.TeamOf(runner.Team).Color)
		}
		drawIcon(c, runner.Member, at, size)
	}
}

func drawFinishLine(c *ui.Canvas, box ui.Rect) {
	squares := int(box.H / (box.W / 2))
	for i := range squares {
		c.Box(box.Row(i, squares, 0).Column(i%2, 2, 0), 0, ui.Light.Fade(0.8))
	}
}
