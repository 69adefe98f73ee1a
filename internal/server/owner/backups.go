package owner

import (
	"context"
	"net/http"
	"os"
	"time"

	"github.com/dustin/go-humanize"

	"pocketarcade/internal/server/backups"
)

// downloadTime is long, because a backup may be large and the network slow.
const downloadTime = time.Hour

var backupReasons = map[backups.Kind]string{
	backups.Daily:   "Daily",
	backups.Manual:  "Made by you",
	backups.Upgrade: "Before an upgrade",
}

type backupsPage struct {
	frame
	Rows                  []backupRow
	Folder, BackupFailure string
	KeptDaily, KeptManual int
}

type backupRow struct {
	backups.Backup
	Reason, Size string
}

// backupFailure says why the latest backup failed, or is empty.
func (s *site) backupFailure() string {
	if s.Backups == nil {
		return ""
	}
	err := s.Backups.Failure()
	if err == nil {
		return ""
	}
	return "The latest backup failed: " + err.Error() + "."
}

func (s *site) listBackups(w http.ResponseWriter, r *http.Request) error {
	f, err := s.frame(r, "Backups", "/backups")
	if err != nil {
		return err
	}
	list, err := s.Backups.List()
	if err != nil {
		return err
	}
	page := backupsPage{
		frame:         f,
		Folder:        s.Backups.Path,
		BackupFailure: s.backupFailure(),
		KeptDaily:     backups.Kept[backups.Daily],
		KeptManual:    backups.Kept[backups.Manual],
	}
	for _, backup := range list {
		size := humanize.Bytes(uint64(backup.Bytes))
		page.Rows = append(page.Rows, backupRow{Backup: backup, Reason: backupReasons[backup.Kind], Size: size})
	}
	return s.send(w, http.StatusOK, "backups", page)
}

func (s *site) backUp(w http.ResponseWriter, r *http.Request) error {
	// A large database may take longer than a request is given.
	ctx := context.WithoutCancel(r.Context())
	if err := s.Backups.Make(ctx, backups.Manual); err != nil {
		s.Log.Warn("cannot make a backup", "error", err)
		return s.goTo(w, r, "/backups") // That page says why.
	}
	return s.goTo(w, r, "/backups?done=backed-up")
}

func (s *site) sendBackup(w http.ResponseWriter, r *http.Request) error {
	path, err := s.Backups.Locate(r.PathValue("name"))
	if err != nil {
		return err
	}
	// If this is not supported, the usual deadline holds.
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(downloadTime))
	attach(w, "application/vnd.sqlite3", r.PathValue("name"))
	http.ServeFile(w, r, path)
	return nil
}

func (s *site) askToDeleteBackup(w http.ResponseWriter, r *http.Request) error {
	_, err := s.Backups.Locate(r.PathValue("name"))
	if err != nil {
		return err
	}
	return s.ask(w, r, question{
		Title:   "Delete this backup?",
		Subject: r.PathValue("name"),
		Text:    "This cannot be undone.",
		Button:  "Delete for good",
		Tab:     "/backups",
		Back:    "/backups",
	})
}

func (s *site) deleteBackup(w http.ResponseWriter, r *http.Request) error {
	path, err := s.Backups.Locate(r.PathValue("name"))
	if err != nil {
		return err
	}
	if err := os.Remove(path); err != nil {
		return err
	}
	return s.goTo(w, r, "/backups?done=backup-deleted")
}
