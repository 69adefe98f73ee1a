package run

import "pocketarcade/internal/msg"

// Reasons for which Decode refuses a file.
var (
	ErrTooLarge = msg.Error("run.too-large", "larger than the 1 MiB limit for a run")
	ErrNotARun  = msg.Error("run.not-a-run", "not a Pocket Arcade run file")
	ErrDamaged  = msg.Error("run.damaged", "the run file is damaged")
	ErrNewer    = msg.Error("run.newer", "made by a newer version of Pocket Arcade")
)

// Each of these wraps ErrDamaged, and says what is wrong with the file.
var (
	errCut         = msg.Error("run.damaged.cut", "{damaged}: it was cut short or altered", ErrDamaged)
	errNotStandard = msg.Error("run.damaged.encoding", "{damaged}: it is not written the standard way", ErrDamaged)

	errBadFormat      = badField(msg.New("run.field.format", "format"))
	errBadGame        = badField(msg.New("run.field.game", "game"))
	errBadRules       = badField(msg.New("run.field.rules", "rules version"))
	errBadOptionCount = badField(msg.New("run.field.option-count", "option count"))
	errBadOption      = badField(msg.New("run.field.option", "option"))
	errBadContent     = badField(msg.New("run.field.content", "content"))
	errBadPlayer      = badField(msg.New("run.field.player", "player"))
	errBadNonce       = badField(msg.New("run.field.nonce", "nonce"))
	errBadOrigin      = badField(msg.New("run.field.origin", "origin"))
	errBadSeed        = badField(msg.New("run.field.seed", "seed"))
	errBadFlags       = badField(msg.New("run.field.flags", "flags"))
	errBadPlayers     = badField(msg.New("run.field.players", "players"))
	errBadTicks       = badField(msg.New("run.field.ticks", "length in ticks (2 hours at most)"))
	errBadMoveCount   = badField(msg.New("run.field.move-count", "move count"))
	errBadMoveTime    = badField(msg.New("run.field.move-time", "move time"))
	errBadMove        = badField(msg.New("run.field.move", "move"))
)

func badField(field msg.Message) error {
	return msg.Error("run.damaged.field", "{damaged}: bad {field}", ErrDamaged, field)
}
