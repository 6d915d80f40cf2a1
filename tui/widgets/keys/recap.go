package keys

// Recap opens a finished lab's recap from the course map.
var Recap = Key{"r", "r", "recap"}
