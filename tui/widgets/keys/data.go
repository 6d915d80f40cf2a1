package keys

// Keys for looking at the data.
var (
	Data       = Key{"ctrl+d", "ctrl+d", "data"}
	Raw        = Key{"ctrl+y", "ctrl+y", "rows or JSON"}
	Columns    = Key{"> .", ">", "more columns"}
	NextMarked = Key{"space", "space", "next result"}
)
