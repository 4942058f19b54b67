Package { #name : 'Ansi' }
