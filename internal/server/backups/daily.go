package backups

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"pocketarcade/internal/server/boards"
)

// checkEvery is short beside a day, so that a laptop that mostly sleeps still gets its backups.
const checkEvery = 15 * time.Minute

// KeepDaily calls [Folder.MakeDaily] at once, and then regularly until ctx ends. It logs any failure.
func (f *Folder) KeepDaily(ctx context.Context, log *slog.Logger) {
	for {
		err := f.MakeDaily(ctx)
		if err != nil && ctx.Err() == nil {
			log.Warn("cannot make the daily backup", "error", err)
		}
		select {
		case <-time.After(checkEvery):
		case <-ctx.Done():
			return
		}
	}
}

// MakeDaily makes the backup of this UTC day, unless it has been made or the server has no players.
func (f *Folder) MakeDaily(ctx context.Context) error {
	list, err := f.List()
	if err != nil {
		return err
	}
	today := boards.Day(f.db.Now())
	isTodays := func(b Backup) bool { return b.Kind == Daily && boards.Day(b.Made) == today }
	if slices.ContainsFunc(list, isTodays) {
		return nil
	}
	totals, err := f.db.Totals(ctx)
	if err != nil || totals.Players == 0 {
		return err
	}
	return f.Make(ctx, Daily)
}
