package owner_test

import (
	"context"
	"html"
	"net/http"
	"testing"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/msg/languages"
	"pocketarcade/internal/must"
	"pocketarcade/internal/online"
	"pocketarcade/internal/online/live"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/server/sheet"
)

func TestPagesFollowEachRequestsLanguageAndTheAPIDoesNot(t *testing.T) {
	b := start(t, servertest.NewSQLite(t))
	b.signIn()
	b.join(1, "Ann")
	scores := b.ask("GET /high_scores.json", "").is(http.StatusOK, "Ann").body
	for _, listed := range msg.Languages() {
		texts := must.Get(languages.Read(listed.Code))(t)
		for path, key := range map[string]string{
			"/high_scores":     "boards-page.latest",
			"/high_scores/1":   "boards-page.see-board",
			"/owner":           "owner.check.about",
			"/owner/players/1": "owner.code.about",
		} {
			page := b.ask("GET "+path, "", "Accept-Language", "ja, "+listed.Code+";q=0.5")
			page.is(http.StatusOK, `<html lang="`+listed.Code+`">`, html.EscapeString(texts[key]))
			page.is(http.StatusOK, texts["server.default-name"])
		}
		if b.ask("GET /high_scores.json", "", "Accept-Language", listed.Code).body != scores {
			t.Errorf("the API's reply differs in %s", listed.Name)
		}
	}
}

func TestARoomsMadeUpNamesAndItsSheetAreInTheHostsLanguage(t *testing.T) {
	b := start(t, servertest.NewSQLite(t))
	russian := languages.Find("ru")
	client := b.dial()
	send := client.Send
	client.Send = func(ctx context.Context, r online.Request) (online.Reply, error) {
		r.Language = russian.Code()
		return send(ctx, r)
	}
	host := must.Get(client.Register(t.Context(), servertest.Profile(1, "Teacher")))(t)
	code := must.Get(host.CreateRoom(t.Context(), "gameboi-sums"))(t)
	pupil := live.Open(live.Config{
		Server:  b.dial(),
		Code:    code,
		Profile: servertest.Profile(2, "Turd"),
		Plays:   true,
		Now:     b.Boards.Now,
		Changed: func() {},
	})
	defer pupil.Close()
	servertest.Eventually(t, "the pupil is in", func() bool { return pupil.Status().IsConnected })

	given := must.Get(host.RoomReport(t.Context(), code))(t).Players[0].Name
	names := identity.NamesIn(russian)
	isRussian := false
	for pick := range names.Count() {
		isRussian = isRussian || names.Pick(pick) == given
	}
	if !isRussian {
		t.Errorf("the pupil is called %q", given)
	}
	file := must.Get(host.RoomResults(t.Context(), code))(t)
	reply{t: t, status: http.StatusOK, body: string(file)}.is(http.StatusOK, russian.Format(sheet.Rank), given)
}
