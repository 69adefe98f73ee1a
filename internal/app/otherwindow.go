package app

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/library"
	"pocketarcade/internal/ui"
)

// yieldToOtherWindow keeps two windows from playing one run in two ways. It reports whether this
// screen must stand still, or has been replaced, because another window has played its run.
func (p *play) yieldToOtherWindow(now ui.Time) bool {
	switch p.table.claim() {
	case library.Held:
		return false
	case library.Checking:
		p.pause()
		return true
	default:
		p.catchUp()
		p.app.stage.Top().Update(now)
		return true
	}
}

// catchUp replaces this screen with the run as the other window left it.
func (p *play) catchUp() {
	save, isUnfinished := p.app.library.SavedRun(p.table.runID)
	if !isUnfinished {
		p.leave("That run was finished or given up in another window")
		return
	}
	next, err := p.app.resumeRun(p.Launch, save)
	if err != nil {
		p.leave(sentence(err))
		return
	}
	p.app.stage.Swap(next)
	next.pause()
	if successor, succeeds := next.table.view.(game.Successor); succeeds {
		successor.TakeOver(p.table.view, p.table.turns.unshown())
	}
	p.app.notices.show("This run was played on in another window")
}

func (p *play) leave(why string) {
	p.app.Open(Launch{Game: p.Game, Own: p.Own})
	p.app.notices.show(why)
}
