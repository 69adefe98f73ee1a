package servertest

import (
	"encoding/binary"
	"testing"

	"pocketarcade/internal/games"
	"pocketarcade/internal/games/chase/chasetest"
	"pocketarcade/internal/games/gameboi/gameboitest"
	gameboi "pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/games/gametest"
	hangman "pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/smash/smashtest"
	"pocketarcade/internal/games/snake/snaketest"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
)

// Profile returns the same made-up player for the same number.
func Profile(number int, name string) store.Profile {
	var secret identity.Secret
	binary.BigEndian.PutUint64(secret[:], uint64(number))
	return store.Profile{ID: secret.ID(), Secret: secret, Name: name}
}

// Snake clears some levels and then crashes, so more levels score more.
func Snake(t testing.TB, header run.Header, levels int) *run.Session {
	session := start(t, "snake", header)
	new(snaketest.Pilot).ClearLevels(session, levels)
	for session.Tick() {
	}
	return session
}

func start(t testing.TB, game string, header run.Header) *run.Session {
	return must.Get(run.Start(must.Get(games.Playable.Find(game))(t).Rules.Current(), header))(t)
}

// Play returns a finished run that belongs on a board. A real-time one lasts about
// a minute.
func Play(t testing.TB, game string, header run.Header) *run.Session {
	t.Helper()
	if game == "snake" {
		return Snake(t, header, 2+int(header.Nonce%3))
	}
	if game == "hangman" {
		header.Options = append(sim.Settings{{Key: "misses", Value: "26"}}, header.Options...)
	}
	session := start(t, game, header)
	switch game {
	case "smash":
		must.Do(t, smashtest.Play(session, smashtest.Novice(), run.MaxTicks))
	case "chase":
		chasetest.Play(session, chasetest.Novice(header.Nonce), run.MaxTicks)
	case "gameboi":
		must.Do(t, gameboitest.PlayTo(session, gameboi.StageDone, false))
	case "hangman":
		Guess(t, session)
	default:
		return gametest.Stumble(t, session.Rules(), header)
	}
	return session
}

// Guess plays hangman to its end, commonest letters first.
func Guess(t testing.TB, session *run.Session) {
	for _, letter := range []byte("esiarntolcdugpmhbyfvkwzxjq") {
		if session.Status().Over {
			return
		}
		must.Do(t, session.Apply(hangman.Guess(letter)))
	}
}
