package play

import (
	"pocketarcade/internal/app/medals"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
	"pocketarcade/internal/userdata"
)

// autosaveTicks leaves half of the second that a kill may cost for the write itself.
const autosaveTicks = sim.TicksPerSecond / 2

// saving is how far a live run has been stored.
type saving struct {
	runID string
	// isTrial is true for a run of which nothing is kept, and isGivenUp once it has been discarded.
	isTrial, isGivenUp bool
	// ticks and lives are those that the run had when it was last saved.
	ticks, lives int
	// outcome is set once the run is finished. Nothing more is saved after that.
	outcome *shell.Outcome
}

// claim says whether another window has played this run.
func (r *liveRun) claim() userdata.Claim { return r.Data.ClaimOn(r.saving.runID) }

// autosave saves a real-time run twice a second, and at once if a life has been lost.
func (r *liveRun) autosave() {
	status := r.session.Status()
	isDue := r.session.Run().Ticks-r.saving.ticks >= autosaveTicks
	if isDue || status.Over || status.Lives != r.saving.lives {
		r.save()
	}
}

// save queues the run as it stands, unless it has been given up or another window has it.
func (r *liveRun) save() store.Ticket {
	if r.saving.isGivenUp || r.claim() != userdata.Held {
		return 0
	}
	return r.write()
}

// write gives the run to its room. With none, it queues it as a result if it is over, and otherwise as a save.
func (r *liveRun) write() store.Ticket {
	status := r.session.Status()
	r.saving.ticks = r.session.Run().Ticks
	r.saving.lives = status.Lives
	switch {
	case r.room != nil:
		return r.room.Keep(r.session)
	case r.saving.outcome != nil:
		return 0
	case status.Over:
		return r.finish()
	case r.saving.isTrial:
		return 0
	default:
		r.Data.MarkIfLittle(r.Game.Rules, r.session.Run().Header)
		return r.Data.Save(r.session, r.Game.Text.Caption(r.session.State()))
	}
}

// finish keeps the run as a result, whether or not its rules have ended it.
func (r *liveRun) finish() store.Ticket {
	if r.saving.isTrial {
		r.saving.outcome = &shell.Outcome{}
		return 0
	}
	kept, ticket := medals.Finish(r.Env, r.session)
	played := r.session.Run()
	r.saving.outcome = &shell.Outcome{
		Outcome: kept,
		Run:     played,
		Heading: headingOf(played.Header, kept, r.rival),
		Triumph: kept.NewBest || r.rival != nil && kept.Score > r.rival.Score,
	}
	r.SetPref(playedKey, "yes")
	return ticket
}

// headingOf says what a finished run amounts to.
func headingOf(header run.Header, outcome userdata.Outcome, rival *link.Challenge) msg.Message {
	switch {
	case outcome.NewBest:
		return shell.NewHighScore
	case rival != nil && outcome.Score > rival.Score:
		return msg.New("outcome.beaten", "You beat {score}!", rival.Score)
	case rival != nil:
		return msg.New("outcome.not-beaten", "Still to beat: {score}", rival.Score)
	case header.Origin == run.Daily:
		return msg.New("outcome.daily", "Daily score")
	case header.Origin == run.Practice:
		return shell.Practice
	default:
		return shell.YourScore
	}
}
