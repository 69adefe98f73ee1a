package play

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// yieldToOtherWindow keeps two windows from playing one run in two ways. It reports whether this
// screen must stand still, or has been replaced, because another window has played its run.
func (s *Screen) yieldToOtherWindow(now ui.Time) bool {
	switch s.run.claim() {
	case userdata.Held:
		return false
	case userdata.Checking:
		s.pause()
		return true
	default:
		s.catchUp()
		s.env.Stage.Top().Update(now)
		return true
	}
}

// catchUp replaces this screen with the run as the other window left it.
func (s *Screen) catchUp() {
	save, isUnfinished := s.env.Data.SavedRun(s.run.saving.runID)
	if !isUnfinished {
		s.leave(msg.New("play.ended-elsewhere", "That run was finished or given up in another window"))
		return
	}
	next, err := Resume(s.env, s.launch, save)
	if err != nil {
		s.leave(msg.Of(err).Capital())
		return
	}
	s.env.Stage.Swap(next)
	next.pause()
	if successor, succeeds := next.run.view.(game.Successor); succeeds {
		successor.TakeOver(s.run.view, s.run.turns.unshown())
	}
	s.env.Notify(msg.Text("play.played-elsewhere", "This run was played on in another window"))
}

func (s *Screen) leave(why msg.Message) {
	s.env.Open(shell.Launch{Own: s.launch.Own})
	s.env.Notify(why.String())
}
