package menus

import (
	"errors"
	"slices"

	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// CannotOpenLink is the title of a message about a link that leads nowhere.
var CannotOpenLink = msg.New("link.refused", "Cannot open that link")

// OpenChallenge opens the screen that comes before the challenge in a link's route.
func OpenChallenge(arcade *shell.Arcade, route string) {
	challenge, err := link.Parse(route)
	fetch := userdata.Ready(play.Recording{Player: challenge.Name, Run: challenge.Run}, err)
	play.Load(arcade, CannotOpenLink, fetch, func(env shell.Env, recording play.Recording) (ui.Screen, error) {
		challenge.Run = recording.Run // which now has its asset
		tape, err := env.Game.Rules.Tape(challenge.Run)
		if errors.Is(err, run.ErrNewer) {
			return nil, err
		}
		if err != nil {
			return nil, link.ErrDamaged
		}
		if !challenge.HasGhost() {
			return newBriefing(env, challenge, nil), nil
		}
		if tape.End.Status().Score != challenge.Score {
			return nil, link.ErrDamaged
		}
		return newBriefing(env, challenge, tape), nil
	})
}

// briefing comes before a run on a set course: a day's challenge, or a friend's.
type briefing struct {
	env    shell.Env
	dialog shell.Dialog
	course run.Header
	rival  *link.Challenge // nil for a day's challenge, unless a link led to it
	tape   *run.Tape       // the rival's run, if it came with the link
}

func newBriefing(env shell.Env, challenge link.Challenge, tape *run.Tape) ui.Screen {
	if challenge.Score == link.NoScore && env.Game.Flow.Invite != nil {
		return env.Game.Flow.Invite(env, challenge)
	}
	return &briefing{env: env, course: challenge.Run.Header, rival: &challenge, tape: tape}
}

func (b *briefing) Handle(e ui.Event) bool { return b.dialog.Handle(e) }

func (*briefing) Update(ui.Time) {}

// isLevel reports whether this is a level that was shared by itself, with no score to beat.
func (b *briefing) isLevel() bool {
	_, isDaily := b.course.Day()
	return b.rival != nil && b.rival.Score == link.NoScore && !isDaily
}

// speedOf returns "" for a game that has no speed.
func speedOf(options sim.Settings) string { return options.Get(sim.Speed.Key) }

// courseAt returns the course for a player who prefers a speed. Only a level gives way to that,
// since scores can be compared only at one speed.
func (b *briefing) courseAt(speed string) run.Header {
	course := b.course
	if !b.isLevel() {
		return course
	}
	course.Options = slices.Clone(course.Options)
	for i, option := range course.Options {
		if option.Key == sim.Speed.Key {
			course.Options[i].Value = speed
		}
	}
	return course
}

// nextRun returns the course that the button plays, and the profile's unfinished run on it if there
// is one. A run that has begun keeps its speed.
func (b *briefing) nextRun() (course run.Header, begun *store.Save) {
	for _, save := range b.env.Data.Saves(b.env.Me(), b.env.Game.ID()) {
		saved, err := run.Decode(save.File)
		if err != nil {
			continue
		}
		course = b.courseAt(speedOf(saved.Options))
		if course.Course() == saved.Course() {
			return course, &save
		}
	}
	return b.courseAt(speedOf(b.env.Options())), nil
}

func (b *briefing) start() {
	course, begun := b.nextRun()
	launch := shell.Launch{Course: &course}
	if begun != nil {
		b.keepRival(course)
		b.enter(play.Resume(b.env, launch, *begun))
		return
	}
	play.StartOver(b.env, &b.dialog, func() {
		b.keepRival(course)
		b.enter(play.New(b.env, launch))
	})
}

func (b *briefing) keepRival(course run.Header) {
	if b.rival != nil {
		rival := *b.rival
		rival.Run.Options = course.Options
		play.KeepRival(b.env, rival)
	}
}

func (b *briefing) enter(screen *play.Screen, err error) {
	if err != nil {
		b.dialog.Tell(b.env.Now(), shell.CannotPlay.String(), msg.Sentence(err))
		return
	}
	b.env.Push(screen)
}
