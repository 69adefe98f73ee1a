package snake

import (
	"strings"
	"sync"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// picture is a small maze with a snake part of the way through it.
type picture struct {
	maze  maze
	trail []sim.Point
}

// newPicture returns a function that makes a picture when it is first needed.
// steps is the snake's path, as [walk] reads it.
func newPicture(steps string, rows ...string) func() picture {
	return sync.OnceValue(func() picture {
		level, err := rules.ParseLevel(strings.Join(rows, "\n"))
		if err != nil {
			panic(err)
		}
		return picture{maze: newMaze(level, palettes[0]), trail: walk(level.Entrance, steps)}
	})
}

// walk returns the cells of a path whose steps are u, r, d and l, for up, right, down and left.
func walk(start sim.Point, steps string) []sim.Point {
	trail := []sim.Point{start}
	for i, letter := range steps {
		direction := sim.Direction(strings.IndexRune("urdl", letter))
		trail = append(trail, trail[i].Add(direction.Step()))
	}
	return trail
}

// draw shows the snake a fraction t of the way along its trail.
func (p picture) draw(c *ui.Canvas, box ui.Rect, t, hurt float64) {
	g := p.maze.fit(box)
	along := t * float64(len(p.trail)-1)
	i := min(int(along), len(p.trail)-2)
	heading := game.PointOf(p.trail[i+1].Sub(p.trail[i]))
	p.maze.draw(c, g, p.maze.level.Find(rules.Gem), 0)
	snake := figure{
		trail:  p.trail[:i+1],
		head:   g.at(p.trail[i]).Towards(g.at(p.trail[i+1]), along-float64(i)),
		angle:  heading.Angle(),
		gaze:   heading,
		tongue: ui.Span(t, 0.9, 1) - hurt,
		hurt:   hurt,
	}
	mazeWidth := g.cell * float64(p.maze.level.Width)
	c.Clip(ui.Around(box.Center(), mazeWidth, box.H), func() {
		snake.draw(c, g, p.maze.level.Entrance)
	})
}

var (
	widePoster = newPicture("rruurrrddddrrruurr",
		"###############",
		"#......#......#",
		"#......#...*..#",
		"...#...#.......",
		"#..#..........#",
		"#*.#.......#..#",
		"###############",
	)
	tallPoster = newPicture("rruuurrrddddddrrruuur",
		"#############",
		"#......#....#",
		"#......#..*.#",
		"#......#....#",
		"#..#...#....#",
		"...#.........",
		"#..#........#",
		"#..#......#.#",
		"#*.#......#.#",
		"#..#......#*#",
		"#############",
	)
	smallMaze = []string{
		"#########",
		"#.......#",
		"#.......#",
		"....#....",
		"#...#...#",
		"#...#...#",
		"#########",
	}
	wayOut     = newPicture("rruurrrrddr", smallMaze...)
	tailBitten = newPicture("rruurrrrdlll", smallMaze...)
)

func drawPoster(c *ui.Canvas, box ui.Rect, opened ui.Time) {
	poster := widePoster()
	if box.H > 0.66*box.W {
		poster = tallPoster()
	}
	if c.IsWide() { // The maze seldom has the shape of its box, so the jungle fills the rest.
		c.Box(box, ui.Corner, jungleColor)
		c.Clip(box, func() {
			c.Sprite(plantGrowingUp, ui.Pose{At: box.At(0.1, 1), Scale: box.H / 300})
			c.Sprite(plantGrowingDown, ui.Pose{At: box.At(0.9, 0), Scale: box.H / 300})
		})
		c.RoundCorners(box, ui.Dark)
		box = box.Inset(0.045*box.H, 0.03*box.H)
	}
	poster.draw(c, box, ui.EaseInOut(c.Flourish(opened, 1.8)), 0)
}

var tips = []game.Tip{
	{
		Text: msg.New("snake.tip.1", "Steer the snake to the gap on the right. Each level is faster."),
		Picture: func(c *ui.Canvas, box ui.Rect) {
			wayOut().draw(c, box, 1, 0)
		},
	},
	steeringTip,
	{
		Text: msg.New("snake.tip.3", "Its tail never moves. Hitting that or a wall costs a life."),
		Picture: func(c *ui.Canvas, box ui.Rect) {
			tailBitten().draw(c, box, 1, 1)
		},
	},
	{
		Text: msg.New("snake.tip.4", "Gems add points, but only if you get out with them."),
		Picture: func(c *ui.Canvas, box ui.Rect) {
			c.Sprite(ui.GemSprite, ui.Pose{At: box.At(0.2, 0.6), Scale: 1.4, Angle: -0.3})
			c.Sprite(ui.GemSprite, ui.Pose{At: box.At(0.8, 0.6), Scale: 1.4, Angle: 0.3})
			c.Sprite(ui.GemSprite, ui.Pose{At: box.Center(), Scale: 2.6})
		},
	},
}

var steeringTip = game.Tip{
	Text: msg.New("snake.tip.2", "Left and Right turn its head. Swipes and arrow keys steer too."),
	Picture: func(c *ui.Canvas, box ui.Rect) {
		for i, icon := range []*ui.Sprite{ui.TurnLeftIcon, ui.TurnRightIcon} {
			button := ui.Around(box.At(0.5, 0.22), 76, 24).Column(i, 2, 4)
			c.Box(button, 7, ui.Green)
			c.Sprite(icon, ui.Pose{At: button.Center(), Scale: 0.8, Tint: ui.Dark})
		}
		c.ArrowKeys(box.At(0.5, 0.72), 15)
	},
}
