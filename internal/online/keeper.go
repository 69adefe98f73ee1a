package online

import (
	"context"
	"errors"
	"strings"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/kept"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/export"
)

// These begin the keys of the kinds of item. Items of any other kind are a later release's, and are left alone.
// Assets and results never change, so an item's key says whether a device has it. Prefs and saves do change.
const (
	assetKind  = "asset:"
	prefKind   = "pref:"
	resultKind = "result:"
	saveKind   = "save:"
)

const (
	// itemsAtOnce is how many items one request reads or writes.
	itemsAtOnce = 200
	// triesInARace is how often a keeper starts again at once when another device has written first.
	triesInARace = 3
)

// errRacing says that another device or window has written first, so the work must be begun again.
var errRacing = msg.Error("keep.racing", "your games are being played somewhere else too")

// keeper makes a device and a server hold the same games of one profile. docs/contributing/keeping.md explains it.
type keeper struct {
	account *Account
	queue   *store.Queue
	profile identity.ID
	// onWrite is called when something from the server has been stored.
	onWrite func()

	// code, revision and items are what the server has. items is nil when it must be asked again.
	code     string
	revision int
	items    map[string]item
	// The server has lost whatever was written at a revision between these two.
	lostAfter, lostBefore int
	// counts is what the store had when its results were last all sent.
	counts store.Counts
	// isPartial is true if the device has something that the server cannot be given.
	isPartial bool
}

// item is one version of something that the server keeps. The zero item stands for one that it does not have.
type item struct {
	revision int
	hash     string
	size     int
}

// sync takes what is new on the server, and then sends what is new on the device.
func (k *keeper) sync(ctx context.Context, contents store.Contents) error {
	for range triesInARace {
		err := k.syncOnce(ctx, contents)
		if err != nil {
			k.items = nil
		}
		if !isRefusal(err, statusConflict) && !errors.Is(err, errRacing) {
			return err
		}
	}
	return errRacing
}

func (k *keeper) syncOnce(ctx context.Context, contents store.Contents) (err error) {
	if k.items == nil {
		contents, err = k.catchUp(ctx)
		if err != nil {
			return err
		}
	}
	return k.push(ctx, k.viewOf(contents))
}

// catchUp returns what the store holds once it has what the server does.
func (k *keeper) catchUp(ctx context.Context) (store.Contents, error) {
	if err := k.list(ctx); err != nil {
		return store.Contents{}, err
	}
	contents, err := k.load()
	if err != nil {
		return store.Contents{}, err
	}
	if err := k.pull(ctx, k.viewOf(contents)); err != nil {
		return store.Contents{}, err
	}
	return k.load()
}

func (k *keeper) list(ctx context.Context) error {
	reply, err := k.account.callKept(ctx, "GET", "", nil)
	if err != nil {
		return err
	}
	k.code = text(reply, "code")
	if k.code == "" {
		return errStranger
	}
	k.revision = number(reply, "revision")
	k.lostAfter = number(reply, "lost_after")
	k.lostBefore = number(reply, "lost_before")
	k.items = map[string]item{}
	for _, listed := range as[[]any](as[object](reply)["items"]) {
		k.items[text(listed, "key")] = item{number(listed, "revision"), text(listed, "hash"), number(listed, "size")}
	}
	k.counts = store.Counts{}
	k.isPartial = false
	return nil
}

// load returns errRacing if the profile has been deleted, or has stopped being kept, since the round began.
func (k *keeper) load() (store.Contents, error) {
	contents, err := store.Get(k.queue, store.Store.Load)
	if err == nil && !isKept(contents, k.profile, k.account.server.Address) {
		err = errRacing
	}
	return contents, err
}

func isKept(contents store.Contents, profile identity.ID, address string) bool {
	return isSharing(contents, profile, address) && Consent(contents.Pref(profile, KeepKey+address)) == Kept
}

// view is a profile's prefs and saves at one moment, by their items' keys.
type view struct {
	values map[string][]byte
	saves  map[string]store.Save
	bests  []store.Best
	ledger *ledger
}

func (k *keeper) viewOf(contents store.Contents) view {
	v := view{
		values: map[string][]byte{},
		saves:  map[string]store.Save{},
		bests:  contents.Bests,
		ledger: readLedger(contents, k.profile, k.account.server.ID),
	}
	for _, pref := range contents.Prefs {
		key := prefKind + pref.Key
		if pref.Profile == k.profile && isChanging(key) {
			v.values[key] = []byte(pref.Value)
		}
	}
	for _, save := range contents.Saves {
		key := saveKind + save.RunID
		switch {
		case save.Profile != k.profile || !save.HasProgress() || isMatch(save.File):
		case store.IsDamagedRun(save.File):
			// It counts as one that the device never had, so that the server's copy mends it.
			delete(v.ledger.entries, key)
		default:
			v.values[key] = export.EncodeSave(save)
			v.saves[key] = save
		}
	}
	return v
}

// verdict says which way a pref or a save is to go.
func (k *keeper) verdict(v view, key string) verdict {
	theirs := k.items[key]
	seen := v.ledger.entries[key]
	if k.lostAfter < seen.revision && seen.revision < k.lostBefore && theirs.revision > seen.revision {
		// The server's value is later than the one seen, but was not made from it.
		seen = entry{offered: seen.offered}
	}
	return judge(kept.Hash(v.values[key]), theirs, seen)
}

// isChanging reports whether a key is a save's, or that of a pref which follows a player from device to device.
func isChanging(key string) bool {
	name, isPref := strings.CutPrefix(key, prefKind)
	if !isPref {
		return strings.HasPrefix(key, saveKind)
	}
	isAboutServer := strings.HasPrefix(name, "share.") || strings.HasPrefix(name, "share-")
	return kept.IsKey(key) && !isAboutServer && !strings.HasPrefix(name, store.LocalPrefix)
}
