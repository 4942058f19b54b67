Package { #name : 'Collections' }
