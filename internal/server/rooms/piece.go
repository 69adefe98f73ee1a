package rooms

import (
	"encoding/binary"
	"errors"

	"pocketarcade/internal/game"
	"pocketarcade/internal/room"
	"pocketarcade/internal/run"
)

// piece is a stretch of a run, with how the run stood at its end. Pieces joined from the start are a whole run.
type piece struct {
	Seat, Round int
	// StartsAt is set in the first piece of homework.
	StartsAt room.Moment
	// Moves holds Count of them, as [appendMove] writes them. It is only ever added to, so it can be shared.
	Moves []byte
	Count int
	// Questions are those that were first answered in this stretch.
	Questions []game.Question

	Ticks int
	result

	// isInJournal is true of a whole run whose own row lacks some of it.
	isInJournal bool
}

// result is what the standings take from a run.
type result struct {
	Points, Done, Of int
	// Took is how many milliseconds of the round had passed when the points last changed, in a game with answers.
	Took   int
	IsOver bool
}

func (p *piece) exists() bool { return p.Round != 0 }

func (p *piece) extend(next *piece) {
	p.StartsAt = max(p.StartsAt, next.StartsAt)
	p.Moves = append(p.Moves, next.Moves...)
	p.Count += next.Count
	p.Questions = append(p.Questions, next.Questions...)
	p.Ticks = next.Ticks
	p.result = next.result
}

// record adds a piece that is new.
func (s *state) record(next *piece) {
	s.unsaved.pieces = next.appendTo(s.unsaved.pieces)
	s.add(next, true)
}

// add joins a piece to its run, unless its seat has been deleted.
func (s *state) add(next *piece, isInJournal bool) {
	player := s.seatNumbered(next.Seat)
	if player == nil {
		return
	}
	for len(player.runs) < next.Round {
		player.runs = append(player.runs, nil)
	}
	whole := player.runs[next.Round-1]
	if whole == nil || whole.result != next.result {
		s.standings = nil
	}
	if whole == nil {
		whole = &piece{Seat: next.Seat, Round: next.Round}
		player.runs[next.Round-1] = whole
	}
	whole.extend(next)
	whole.isInJournal = isInJournal
}

// addEncoded adds pieces that were stored one after another.
func (s *state) addEncoded(data []byte, isInJournal bool) error {
	from := reader{data: data}
	for len(from.data) > 0 {
		next := from.piece()
		if from.hasFailed || next.Round < 1 || next.Round > room.MaxRounds {
			return errors.New("a stored run is damaged")
		}
		s.add(&next, isInJournal)
	}
	return nil
}

func (p *piece) appendTo(data []byte) []byte {
	data = appendNumbers(data, p.Seat, p.Round, p.Count, p.Ticks, p.Points, p.Done, p.Of, p.Took, bit(p.IsOver))
	data = binary.AppendVarint(data, int64(p.StartsAt))
	data = append(appendNumbers(data, len(p.Moves)), p.Moves...)
	data = appendNumbers(data, len(p.Questions))
	for _, question := range p.Questions {
		data = append(appendNumbers(data, bit(question.Missed), len(question.Text)), question.Text...)
	}
	return data
}

func appendMove(data []byte, move run.Move) []byte {
	return appendNumbers(data, move.Tick, int(move.Input.Op), int(move.Input.A), int(move.Input.B))
}

func appendNumbers(data []byte, numbers ...int) []byte {
	for _, number := range numbers {
		data = binary.AppendVarint(data, int64(number))
	}
	return data
}

func bit(flag bool) int {
	if flag {
		return 1
	}
	return 0
}

// reader reads what the functions above write. Once it has failed, it gives only zeros.
type reader struct {
	data      []byte
	hasFailed bool
}

func (r *reader) fail() {
	r.data = nil
	r.hasFailed = true
}

func (r *reader) int64() int64 {
	value, size := binary.Varint(r.data)
	if size <= 0 {
		r.fail()
		return 0
	}
	r.data = r.data[size:]
	return value
}

func (r *reader) int() int { return int(r.int64()) }

// length reads that of something of which each part takes a byte or more.
func (r *reader) length() int {
	length := r.int()
	if length < 0 || length > len(r.data) {
		r.fail()
		return 0
	}
	return length
}

func (r *reader) bytes() []byte {
	length := r.length()
	read := r.data[:length:length]
	r.data = r.data[length:]
	return read
}

func (r *reader) piece() (p piece) {
	for _, field := range []*int{&p.Seat, &p.Round, &p.Count, &p.Ticks, &p.Points, &p.Done, &p.Of, &p.Took} {
		*field = r.int()
	}
	p.IsOver = r.int() == 1
	p.StartsAt = room.Moment(r.int64())
	p.Moves = r.bytes()
	for range r.length() {
		missed := r.int() == 1
		p.Questions = append(p.Questions, game.Question{Text: string(r.bytes()), Missed: missed})
	}
	return p
}

// moves reads as many as are left, up to a limit.
func (r *reader) moves(most int) (moves []run.Move) {
	for len(r.data) > 0 && len(moves) < most {
		var move run.Move
		move.Tick = r.int()
		move.Input.Op = uint8(r.int())
		move.Input.A = int32(r.int())
		move.Input.B = int32(r.int())
		moves = append(moves, move)
	}
	return moves
}

func (p *piece) allMoves() []run.Move {
	from := reader{data: p.Moves}
	return from.moves(p.Count)
}
