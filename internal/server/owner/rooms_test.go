package owner_test

import (
	"net/http"
	"testing"

	"pocketarcade/internal/must"
	"pocketarcade/internal/online/live"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/server/servertest"
)

func TestTheOwnerReadsAndDeletesRooms(t *testing.T) {
	b := start(t, servertest.NewSQLite(t))
	code := must.Get(b.join(1, "Teacher").CreateRoom(t.Context(), "gameboi-sums"))(t)
	pupil := live.Open(live.Config{
		Server:  must.Get(nethttp.Dial(b.URL))(t),
		Code:    code,
		Profile: servertest.Profile(2, "<b>Ann"),
		Plays:   true,
		Now:     b.Boards.Now,
		Changed: func() {},
	})
	defer pupil.Close()
	servertest.Eventually(t, "the pupil is in", func() bool { return pupil.Status().IsConnected })

	path := "/owner/rooms/" + code
	b.ask("GET "+path, "").is(http.StatusForbidden)
	b.ask("GET "+path+"/results.csv", "").is(http.StatusForbidden)
	b.signIn()
	b.ask("GET /owner/rooms", "").is(http.StatusOK, code, "Teacher", "GameBoi (sums)", "Players: 1", "Open")
	b.ask("GET "+path, "").is(http.StatusOK, "&lt;b&gt;Ann").lacks("<b>Ann")
	b.ask("GET "+path+"/results.csv", "").is(http.StatusOK, "1,<b>Ann")
	b.ask("GET "+path+"/delete", "").is(http.StatusOK, "Cancel")
	b.ask("POST "+path+"/delete", "").is(http.StatusOK, "Nobody has hosted")
	b.ask("GET "+path, "").is(http.StatusNotFound)
	servertest.Eventually(t, "the pupil is sent out", func() bool { return pupil.Status().IsClosed })
}
