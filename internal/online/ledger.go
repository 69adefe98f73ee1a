package online

import (
	"errors"
	"strconv"
	"strings"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/order"
	"pocketarcade/internal/store"
)

// ledgerKey, followed by a server's id, is the profile's pref that holds its ledger. It describes what one device
// has, so it is never exported.
const ledgerKey = store.LocalPrefix + "kept."

// ledger says which version of each pref and save a device has last seen on a server. That is how a change
// made here is told from a change made elsewhere, with no use of any device's clock.
type ledger struct {
	stored  store.Pref
	entries map[string]entry
}

type entry struct {
	revision int
	hash     string
	// offered is the hash of a value that was sent, and may or may not have arrived.
	offered string
}

type verdict uint8

const (
	agreed verdict = iota
	toPush
	toPull
	// clash means that the device and the server have each changed an item, in different ways.
	clash
)

// judge compares the hash of the device's value with the server's item. An empty hash stands for no value.
func judge(mine string, theirs item, seen entry) verdict {
	// A revision that is lower than the one seen comes from a backup, which must not undo later play.
	theirsIsKnown := theirs.revision <= seen.revision || theirs.hash == seen.hash || seen.isOffered(theirs)
	switch {
	case mine == theirs.hash:
		return agreed
	case theirsIsKnown:
		return toPush
	case mine == seen.hash, mine == "":
		return toPull
	case theirs.hash == "":
		return toPush // A change outranks a removal, so that nothing is lost.
	default:
		return clash
	}
}

func (e entry) isOffered(theirs item) bool { return e.offered != "" && e.offered == theirs.hash }

func readLedger(contents store.Contents, profile identity.ID, serverID string) *ledger {
	l := &ledger{stored: store.Pref{Profile: profile, Key: ledgerKey + serverID}, entries: map[string]entry{}}
	l.stored.Value = contents.Pref(profile, l.stored.Key)
	for line := range strings.SplitSeq(l.stored.Value, "\n") {
		fields := strings.SplitN(line, " ", 4)
		if len(fields) == 4 {
			revision, _ := strconv.Atoi(fields[0])
			l.entries[fields[3]] = entry{revision: revision, hash: fields[1], offered: fields[2]}
		}
	}
	return l
}

// see records that the device has taken account of an item.
func (l *ledger) see(key string, theirs item) {
	if theirs.hash == "" {
		delete(l.entries, key)
		return
	}
	l.entries[key] = entry{revision: theirs.revision, hash: theirs.hash}
}

// offer records that a value is about to take an item's place.
func (l *ledger) offer(key string, theirs item, hash string) {
	l.entries[key] = entry{revision: theirs.revision, hash: theirs.hash, offered: hash}
}

// write returns errRacing if another window has written the ledger since it was read.
func (l *ledger) write(queue *store.Queue) error {
	var lines []string
	for key, e := range l.entries {
		lines = append(lines, strconv.Itoa(e.revision)+" "+e.hash+" "+e.offered+" "+key)
	}
	order.Sort(lines, strings.Compare)
	changed := l.stored
	changed.Value = strings.Join(lines, "\n")
	if changed == l.stored {
		return nil
	}
	err := queue.Use(func(s store.Store) error { return s.SwapPref(changed, l.stored.Value) })
	if errors.Is(err, store.ErrOvertaken) {
		return errRacing
	}
	l.stored = changed
	return err
}
