package shell

import (
	"errors"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
	"pocketarcade/internal/ui"
)

// These are the words that screens in several packages have.
var (
	OK            = msg.New("ok", "OK")
	Cancel        = msg.New("cancel", "Cancel")
	Keep          = msg.New("keep", "Keep")
	KeepIt        = msg.New("keep-it", "Keep it")
	DeleteForGood = msg.New("delete-for-good", "Delete for good")
	StartOver     = msg.New("start-over", "Start over")
	TryAgain      = msg.New("try-again", "Try again")
	GotIt         = msg.New("got-it", "Got it")
	Play          = msg.New("play", "Play")
	Pause         = msg.New("pause", "Pause")
	Watch         = msg.New("watch", "Watch")
	Share         = msg.New("share", "Share")
	Challenge     = msg.New("challenge", "Challenge")
	ShareScores   = msg.New("share-scores", "Share scores")
	HighScore     = msg.New("high-score", "High score")
	NewHighScore  = msg.New("new-high-score", "New High Score")
	YourScore     = msg.New("your-score", "Your score")
	Practice      = msg.New("practice", "Practice")
	Locked        = msg.New("locked", "Locked")
	CannotPlay    = msg.New("cannot-play", "Cannot play that run")
	ChooseOneFile = msg.New("choose-one-file", "Choose just one file.")
)

// Trouble is [msg.Sentence] for a failure that may be a server's. It spares the player the details
// of why a server is down, and a reason too long to read.
func Trouble(err error) string {
	if errors.Is(err, online.ErrDown) {
		err = online.ErrDown
	}
	const size, longest = 12, 800
	reason := ui.Shorten(msg.Of(err).String(), size, longest)
	return msg.Sentence(errors.New(reason))
}

// ServerName returns what the server's owner calls it or, until that is known, plain words for it.
func (a *Arcade) ServerName() string {
	const size, longest = 12, 280
	name := a.Data.ServerName()
	if name == "" {
		return msg.Text("server.unnamed", "the server")
	}
	return ui.Shorten(online.ServerName(name).String(), size, longest)
}
