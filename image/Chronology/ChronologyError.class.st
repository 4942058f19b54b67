"
Signalled for a date or time that does not exist, or text that does not spell one.
"
Class {
	#name : 'ChronologyError',
	#superclass : 'Error',
	#category : 'Chronology'
}
