package export

import "pocketarcade/internal/msg"

// Reasons for which Decode refuses a file, beside ErrTooLarge and [run.ErrNewer].
var (
	ErrNotAnExport = msg.Error("export.not-an-export", "not a Pocket Arcade export")
	ErrDamaged     = msg.Error("export.damaged", "the export is damaged")
)

// Each of these wraps ErrDamaged, and says what is wrong with the file.
var (
	errCut = msg.Error("export.damaged.cut", "{damaged}: it was cut short or altered", ErrDamaged)

	errBadHighScore = badField(msg.New("export.field.high-score", "high score"))
	errBadPlayer    = badField(msg.New("export.field.player", "player"))
	errBadAsset     = badField(msg.New("export.field.asset", "word list"))
	errBadEnding    = badField(msg.New("export.field.ending", "ending"))
	errBadSecret    = badField(msg.New("export.field.secret", "secret"))
	errBadName      = badField(msg.New("export.field.name", "name"))
	errBadDate      = badField(msg.New("export.field.date", "date"))
	errBadSetting   = badField(msg.New("export.field.setting", "setting"))
	errBadSnapshot  = badField(msg.New("export.field.snapshot", "snapshot"))
	errBadBoard     = badField(msg.New("export.field.board", "board"))
	errBadResult    = badField(msg.New("export.field.result", "result"))
	errBadRun       = badField(msg.New("export.field.run", "run"))
	errBadScore     = badField(msg.New("export.field.score", "score"))
	errBadSummary   = badField(msg.New("export.field.summary", "summary"))
	errBadCount     = badField(msg.New("export.field.count", "count"))
)

func badField(field msg.Message) error {
	return msg.Error("export.damaged.field", "{damaged}: bad {field}", ErrDamaged, field)
}
