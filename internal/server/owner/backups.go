package owner

import (
	"context"
	"net/http"
	"os"
	"time"

	"github.com/dustin/go-humanize"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/server/backups"
)

// downloadTime is long, because a backup may be large and the network slow.
const downloadTime = time.Hour

var backupReasons = map[backups.Kind]msg.Message{
	backups.Daily:   msg.New("owner.backup.daily", "Daily"),
	backups.Manual:  msg.New("owner.backup.manual", "Made by you"),
	backups.Upgrade: msg.New("owner.backup.upgrade", "Before an upgrade"),
}

type backupsPage struct {
	frame
	Rows                  []backupRow
	Folder                string
	BackupFailure         msg.Message
	KeptDaily, KeptManual int
}

type backupRow struct {
	backups.Backup
	Reason msg.Message
	Size   string
}

// backupFailure says why the latest backup failed, or is empty.
func (s *site) backupFailure() msg.Message {
	if s.Backups == nil {
		return msg.Message{}
	}
	err := s.Backups.Failure()
	if err == nil {
		return msg.Message{}
	}
	return msg.New("owner.backup.failed", "The latest backup failed: {reason}.", err)
}

func (s *site) listBackups(w http.ResponseWriter, r *http.Request) error {
	f, err := s.frame(r, msg.New("owner.backups", "Backups"), "/backups")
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
	return templates.Send(w, r, http.StatusOK, "backups", page)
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
		Title:   msg.New("owner.backup.delete-question", "Delete this backup?"),
		Subject: r.PathValue("name"),
		Text:    msg.New("owner.backup.delete-warning", "This cannot be undone."),
		Button:  msg.New("owner.delete-for-good", "Delete for good"),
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
