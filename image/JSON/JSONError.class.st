"
Signalled for text that is not JSON, or an object that has no JSON form.
"
Class {
	#name : 'JSONError',
	#superclass : 'Error',
	#category : 'JSON'
}
