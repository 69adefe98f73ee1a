package rooms

import (
	"context"
	"runtime"

	"golang.org/x/sync/semaphore"

	"pocketarcade/internal/game"
	"pocketarcade/internal/memo"
	"pocketarcade/internal/room"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// thinkers limits how much of the processors goes on rules that search, so that the rest are left for other rooms.
type thinkers struct {
	turns *semaphore.Weighted
	// memory spares the players of one round from each having the same positions searched.
	memory sim.Memory
}

const memoryBytes = 16 << 20

func newThinkers() thinkers {
	return thinkers{
		turns:  semaphore.NewWeighted(int64(max(runtime.GOMAXPROCS(0)/2, 1))),
		memory: memo.NewMemory(memoryBytes),
	}
}

// start begins a run. Rules that need a word list can take long over that.
func (t thinkers) start(ctx context.Context, rules game.Rules, header run.Header) (*run.Session, error) {
	version, err := rules.Version(header.Rules)
	if err != nil {
		return nil, err
	}
	if rules.Asset != nil {
		if err := t.turns.Acquire(ctx, 1); err != nil {
			return nil, err
		}
		defer t.turns.Release(1)
	}
	header.Memory = t.memory
	return run.Start(version, header)
}

// think does whatever search an input needs. It fails only if ctx ends.
func (t thinkers) think(ctx context.Context, state sim.State, in sim.Input) error {
	thinker, thinks := state.(sim.Thinker)
	if !thinks || thinker.Think(in) {
		return nil
	}
	if err := t.turns.Acquire(ctx, 1); err != nil {
		return err
	}
	defer t.turns.Release(1)
	for ctx.Err() == nil && !thinker.Think(in) {
		runtime.Gosched()
	}
	return ctx.Err()
}

// scorer plays one seat's run of one round as its moves arrive. Only its connection's goroutine uses it.
type scorer struct {
	rules    game.Room
	thinkers thinkers
	session  *run.Session
	// moves, ticks and questions count what the session has had.
	moves, ticks, questions int
	result                  result
}

// resume brings a new session up to what is stored of its run.
func (s *scorer) resume(ctx context.Context, stored *piece) error {
	var replayed piece
	if err := s.play(ctx, stored.allMoves(), stored.Ticks, &replayed); err != nil {
		return err
	}
	s.questions = len(stored.Questions)
	s.result = stored.result
	return nil
}

// extend plays what is new and in time in a message. It returns that as a piece, or nil if there is nothing.
// It returns an error too if it refused any of the message.
func (s *scorer) extend(ctx context.Context, r round, sent *room.Moves, now room.Moment) (*piece, error) {
	if sent.From > s.moves {
		return nil, refuse(room.BadMoves, "the server has only %d moves of the run", s.moves)
	}
	moves := sent.Moves[min(s.moves-sent.From, len(sent.Moves)):]
	ticks := sent.Ticks
	if err := s.checkTime(r, sent, now); err != nil {
		return nil, err
	}
	if s.session.RealTime() {
		ticks = min(ticks, lastTickInTime(r, sent))
		for len(moves) > 0 && moves[len(moves)-1].Tick > ticks {
			moves = moves[:len(moves)-1]
		}
	}
	if s.moves+len(moves) > min(freeMoves+movesPerTick*ticksIn(now-r.StartsAt), maxMoves) {
		return nil, refuse(room.BadMoves, "the run has more moves than anybody could make")
	}
	ticksBefore := s.ticks
	next := &piece{Round: r.Number}
	err := s.play(ctx, moves, ticks, next)
	if next.Count == 0 && s.ticks == ticksBefore {
		return nil, err
	}
	s.mark(next, int(max(min(now, r.Deadline)-r.StartsAt, 0)))
	return next, err
}

func ticksIn(span room.Moment) int {
	return int(min(max(span, 0)*sim.TicksPerSecond/second, run.MaxTicks))
}

func (s *scorer) checkTime(r round, sent *room.Moves, now room.Moment) error {
	latest := now + clockSlack
	switch {
	case latest < r.StartsAt || sent.At > latest || sent.Ticks > ticksIn(latest-r.StartsAt):
		return refuse(room.BadMoves, "the moves are ahead of the server's clock")
	case !s.session.RealTime() && sent.At > r.Deadline:
		return refuse(room.BadMoves, "the moves were made after the round had ended")
	}
	return nil
}

// lastTickInTime returns the last tick of a real-time run that was played before its round ended. A run that has
// been paused is behind the clock, which shows in when its last move was made.
func lastTickInTime(r round, sent *room.Moves) int {
	last := ticksIn(r.Deadline - r.StartsAt)
	if len(sent.Moves) > 0 && sent.At > r.Deadline {
		last = min(last, sent.Moves[len(sent.Moves)-1].Tick-ticksIn(sent.At-r.Deadline))
	}
	return last
}

// play gives the session some moves, and then takes it on to a tick. It adds each move that it played to a piece.
func (s *scorer) play(ctx context.Context, moves []run.Move, ticks int, played *piece) error {
	defer s.session.TakeCues()
	for _, move := range moves {
		s.tickTo(move.Tick)
		if s.ticks != move.Tick {
			return refuse(room.BadMoves, "move %d is at tick %d, and the run at %d", s.moves+1, move.Tick, s.ticks)
		}
		if err := s.thinkers.think(ctx, s.session.State(), move.Input); err != nil {
			return err
		}
		if err := s.session.Apply(move.Input); err != nil {
			return refuse(room.BadMoves, "move %d is not legal: %v", s.moves+1, err)
		}
		s.moves++
		played.Moves = appendMove(played.Moves, move)
		played.Count++
	}
	s.tickTo(ticks)
	return nil
}

func (s *scorer) tickTo(tick int) {
	for s.ticks < tick && s.session.Tick() {
		s.ticks++
	}
}

// mark fills in how the run stands. elapsed is by the server's clock, so that no client can claim to be quicker.
func (s *scorer) mark(next *piece, elapsed int) {
	state := s.session.State()
	points := s.rules.PointsOf(state)
	if s.rules.HasAnswers && points != s.result.Points {
		s.result.Took = elapsed
	}
	s.result.Points = points
	s.result.IsOver = s.session.Status().Over
	if s.rules.Progress != nil {
		s.result.Done, s.result.Of = s.rules.Progress(state)
	}
	if s.rules.Questions != nil {
		asked := s.rules.Questions(state)
		next.Questions = asked[min(s.questions, len(asked)):]
		s.questions = len(asked)
	}
	next.Ticks = s.ticks
	next.result = s.result
}
