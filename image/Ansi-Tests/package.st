Package { #name : 'Ansi-Tests' }
