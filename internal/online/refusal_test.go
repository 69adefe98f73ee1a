package online_test

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"

	"pocketarcade/internal/must"
	"pocketarcade/internal/online"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server"
	"pocketarcade/internal/server/servertest"
)

func expectRefusal(t *testing.T, err error, status int, want string) {
	t.Helper()
	refusal, refused := errors.AsType[online.Refusal](err)
	if !refused || refusal.Status != status || !strings.Contains(err.Error(), want) {
		t.Errorf("got %q (%#v), want status %d and the words %q", err, refusal, status, want)
	}
}

func TestTheServersRefusalsComeInPlainWords(t *testing.T) {
	ctx := t.Context()
	host := servertest.Start(t, servertest.NewSQLite(t))
	client := must.Get(nethttp.Dial(host.URL))(t)
	ann := servertest.Profile(1, "Ann")
	account := must.Get(client.Register(ctx, ann))(t)

	_, _, err := client.Run(ctx, 1, nil)
	expectRefusal(t, err, http.StatusNotFound, "that score is not on the server any more")

	_, err = client.Top(ctx, "pinball/1", online.AllTime, 1)
	expectRefusal(t, err, http.StatusBadRequest, "may need an update")

	err = account.Rename(ctx, "Turd")
	expectRefusal(t, err, http.StatusUnprocessableEntity, "that name is not allowed on the boards")

	err = account.Submit(ctx, servertest.Snake(t, run.Header{Player: ann.ID, Origin: run.Chosen}, 0).Run().Encode())
	expectRefusal(t, err, http.StatusUnprocessableEntity, "cannot go on the boards (was played on a chosen seed)")

	err = account.Submit(ctx, make([]byte, 1600<<10))
	expectRefusal(t, err, http.StatusRequestEntityTooLarge, "this run is too long for the server")

	file := servertest.Snake(t, run.Header{Player: ann.ID}, 0).Run().Encode()
	must.Do(t, host.Boards.SetBanned(ctx, 1, true))
	expectRefusal(t, account.Submit(ctx, file), http.StatusForbidden, "owner has banned you")

	must.Do(t, host.Boards.DeletePlayer(ctx, 1))
	account.Token = "unknown"
	expectRefusal(t, account.Submit(ctx, file), http.StatusUnauthorized, "does not recognise you")
}

func TestARefusedAddressNamesTheRightOne(t *testing.T) {
	const public = "https://arcade.test"
	host := servertest.Start(t, servertest.NewSQLite(t), func(config *server.Config) { config.PublicURL = public })
	_, err := must.Get(nethttp.Dial(host.URL))(t).Register(t.Context(), servertest.Profile(1, "Ann"))
	expectRefusal(t, err, http.StatusUnprocessableEntity, public)
}

func TestATokenIsSentOnlyForTheViewersOwnDailyRun(t *testing.T) {
	ctx := t.Context()
	host := servertest.Start(t, servertest.NewSQLite(t))
	client := must.Get(nethttp.Dial(host.URL))(t)
	ann := servertest.Profile(1, "Ann")
	bob := servertest.Profile(2, "Bob")
	account := must.Get(client.Register(ctx, ann))(t)
	daily := run.Header{Player: ann.ID, Origin: run.Daily, ChosenSeed: uint64(run.DayOf(host.Boards.Now()))}
	must.Do(t, account.Submit(ctx, servertest.Snake(t, daily, 0).Run().Encode()))
	must.Do(t, account.Submit(ctx, servertest.Snake(t, run.Header{Player: ann.ID}, 0).Run().Encode()))
	const dailyScore, ordinaryScore = 1, 2

	tokens := 0
	send := client.Send
	client.Send = func(ctx context.Context, request online.Request) (online.Reply, error) {
		if request.Token != "" {
			tokens++
		}
		return send(ctx, request)
	}
	_, _, err := client.Run(ctx, dailyScore, &bob.Secret)
	expectRefusal(t, err, http.StatusForbidden, "once that day's board has closed")
	if _, _, err := client.Run(ctx, ordinaryScore, &ann.Secret); err != nil || tokens != 0 {
		t.Errorf("%d needless tokens were sent: %v", tokens, err)
	}
	if _, file, err := client.Run(ctx, dailyScore, &ann.Secret); err != nil || len(file) == 0 {
		t.Errorf("Ann got %d bytes of her own run: %v", len(file), err)
	}
}
